/* Taking a lesson. A wrong move is not played: the step says why, and asks again. */
#include "app/activity.h"

#include "words/coach.h"

static lesson_step current_step(const lesson_study *taken)
{
    const coach_lesson lesson = study_lesson(taken);
    return lesson_step_get(&lesson, taken->step);
}

static void show_step(app *self, nf_game kind, uint32_t index, uint32_t step)
{
    const coach_lesson lesson = lesson_get(kind, index);
    const lesson_step shown = lesson_step_get(&lesson, step);
    self->study.lesson =
        (lesson_study){activity_exercise(&shown.position, PHASE_ASKING), index, step};
    screens_start(self, SCREEN_LESSON);
}

void lesson_begin(app *self, uint32_t index)
{
    self->view.offers_lesson = false;
    show_step(self, self->player.kind, index, 0);
}

static void attempt(app *self, nf_move move)
{
    lesson_study *taken = &self->study.lesson;
    const coach_lesson lesson = study_lesson(taken);
    const lesson_step step = current_step(taken);
    if (!marks_have(&step.accepted, move)) {
        /* The first time, the words are new on the screen, and so are read out anyway. */
        if (taken->task.phase == PHASE_WRONG) {
            app_announce(self, words_lesson_step(&lesson, taken->step).wrong);
        }
        taken->task.phase = PHASE_WRONG;
        return;
    }
    const bool last = taken->step + 1 == lesson.step_count;
    taken->task.phase = last ? PHASE_SOLVED : PHASE_RIGHT;
    taken->task.reply = step.reply;
    activity_play(self, &taken->task.board, move);
    if (last) {
        progress_mark_done(&self->player.progress, self->player.kind, EXERCISE_LESSON, lesson.id);
        app_save(self);
    }
}

static void show_answer(app *self)
{
    const lesson_step step = current_step(&self->study.lesson);
    move_reason hint = {.move = 0, .marks = step.marks};
    while (hint.move < NF_MAX_MOVES - 1 && !marks_have(&step.accepted, hint.move)) {
        hint.move++;
    }
    moves_show_hint(self, &hint);
}

static void go_on(app *self)
{
    const lesson_study *taken = &self->study.lesson;
    const nf_game kind = self->player.kind;
    if (taken->task.phase != PHASE_SOLVED) {
        show_step(self, kind, taken->index, taken->step + 1);
    } else if (taken->index + 1 < lesson_count(kind)) {
        show_step(self, kind, taken->index + 1, 0);
    } else {
        screens_close(self);
    }
}

static bool perform(app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (moves_may_play(self, (nf_move)wanted.value)) {
            attempt(self, (nf_move)wanted.value);
        }
        return true;
    case ACTION_HINT:
        show_answer(self);
        return true;
    case ACTION_CONTINUE:
        go_on(self);
        return true;
    default:
        return false;
    }
}

const activity lesson_activity = {.perform = perform};
