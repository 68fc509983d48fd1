/* Solving a puzzle. Each attempt is played, and then judged by the solver on the worker. */
#include "app/activity.h"

void puzzle_begin(app *self, puzzle_source source, uint32_t index)
{
    const nf_game kind = self->player.kind;
    puzzle_study *taken = &self->study.puzzle;
    *taken = (puzzle_study){.source = source, .index = index, .day = self->view.today};
    if (source == FROM_OWN_GAME) {
        taken->puzzle.position = self->player.progress.games[kind].own[index].position;
    } else {
        taken->index = source == FROM_TODAY ? puzzle_of_day(kind, taken->day) : index;
        puzzle_get(kind, taken->index, &taken->puzzle);
    }
    taken->task = activity_exercise(&taken->puzzle.position,
                                    source == FROM_OWN_GAME ? PHASE_PREPARING : PHASE_ASKING);
    screens_start(self, SCREEN_PUZZLE);
}

static void begin_next(app *self)
{
    const puzzle_study *taken = &self->study.puzzle;
    const player_progress *learnt = &self->player.progress;
    const game_progress *own = &learnt->games[self->player.kind];
    for (uint32_t step = 1; taken->source == FROM_OWN_GAME && step < own->own_count; step++) {
        const uint32_t index = (taken->index + step) % own->own_count;
        if (!own->own[index].solved) {
            puzzle_begin(self, FROM_OWN_GAME, index);
            return;
        }
    }
    const uint32_t first = taken->source == FROM_COLLECTION ? taken->index + 1 : 0;
    puzzle_begin(self, FROM_COLLECTION, study_next_puzzle(learnt, self->player.kind, first));
}

static void take_back(app *self)
{
    puzzle_study *taken = &self->study.puzzle;
    taken->task.phase = PHASE_ASKING;
    taken->task.reply = NF_NO_MOVE;
    taken->task.board.length = taken->task.board.shown = taken->asked_at;
    moves_board_replaced(self);
}

static bool perform(app *self, action wanted)
{
    puzzle_study *taken = &self->study.puzzle;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (moves_may_play(self, (nf_move)wanted.value)) {
            taken->asked_at = taken->task.board.shown;
            taken->task.phase = PHASE_JUDGING;
            activity_play(self, &taken->task.board, (nf_move)wanted.value);
        }
        return true;
    case ACTION_TRY_AGAIN:
        take_back(self);
        return true;
    case ACTION_CONTINUE:
        begin_next(self);
        return true;
    default:
        return false;
    }
}

static bool needs_thought(const study *coach)
{
    return coach->puzzle.task.phase == PHASE_PREPARING || coach->puzzle.task.phase == PHASE_JUDGING;
}

static void ask(const study *coach, think_request *request)
{
    const puzzle_study *taken = &coach->puzzle;
    request->kind = taken->task.phase == PHASE_PREPARING ? THINK_PUZZLE : THINK_ATTEMPT;
    request->position = game_position_after(&taken->task.board, taken->asked_at);
    request->attempt.puzzle = taken->puzzle;
    request->attempt.move = game_last_move(&taken->task.board);
}

static void keep_success(app *self)
{
    const puzzle_study *taken = &self->study.puzzle;
    player_progress *learnt = &self->player.progress;
    if (taken->source == FROM_OWN_GAME) {
        progress_solve_own(learnt, &taken->puzzle.position);
    } else {
        progress_mark_done(learnt, self->player.kind, EXERCISE_PUZZLE, taken->index);
    }
    if (taken->source == FROM_TODAY) {
        progress_solve_daily(learnt, taken->day);
    }
    app_save(self);
}

static void answered(app *self, const think_answer *answer)
{
    static const exercise_phase phases[] = {[ATTEMPT_WRONG] = PHASE_WRONG,
                                            [ATTEMPT_UNPROVED] = PHASE_WRONG,
                                            [ATTEMPT_RIGHT] = PHASE_RIGHT,
                                            [ATTEMPT_SOLVED] = PHASE_SOLVED};
    puzzle_study *taken = &self->study.puzzle;
    if (taken->task.phase == PHASE_PREPARING) {
        taken->puzzle = answer->puzzle;
        taken->task.phase = PHASE_ASKING;
        return;
    }
    taken->answer = answer->attempt;
    taken->task.phase = phases[taken->answer.outcome];
    taken->task.reply = taken->answer.reply;
    if (taken->task.phase == PHASE_SOLVED) {
        keep_success(self);
    }
}

const activity puzzle_activity = {perform, needs_thought, ask, answered};
