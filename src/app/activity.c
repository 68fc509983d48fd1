#include "app/activity.h"

const activity *activity_on_show(const app *self)
{
    static const activity *const activities[SCREEN_COUNT] = {
        [SCREEN_LESSON] = &lesson_activity, [SCREEN_PUZZLE] = &puzzle_activity,
        [SCREEN_REVIEW] = &review_activity, [SCREEN_ANALYSIS] = &analysis_activity,
        [SCREEN_SETUP] = &setup_activity,
    };
    return activities[self->view.screen];
}

bool activity_awaits_reply(const app *self)
{
    return (self->view.screen == SCREEN_LESSON && self->study.lesson.task.reply != NF_NO_MOVE) ||
           (self->view.screen == SCREEN_PUZZLE && self->study.puzzle.task.reply != NF_NO_MOVE);
}

void activity_land_reply(app *self)
{
    exercise_study *task =
        self->view.screen == SCREEN_LESSON ? &self->study.lesson.task : &self->study.puzzle.task;
    const nf_move reply = task->reply;
    task->reply = NF_NO_MOVE;
    activity_play(self, &task->board, reply);
}

exercise_study activity_exercise(const nf_position *position, exercise_phase phase)
{
    exercise_study task = {game_new(nf_position_game(position), 0), phase, NF_NO_MOVE};
    task.board.start = *position;
    task.board.starter = nf_position_mover(position) == NF_FIRST ? RED : WHITE;
    return task;
}

void activity_play(app *self, game *board, nf_move move)
{
    if (game_play(board, move) == NF_OK) {
        moves_show_last(self);
    }
}

void activity_go_to(app *self, game *board, int32_t move_count)
{
    const bool one_forward = move_count == board->shown + 1;
    board->shown = (uint8_t)move_count;
    if (one_forward) {
        moves_show_last(self);
    } else {
        moves_board_replaced(self);
    }
}

static game copy_on_show(const view *shown)
{
    game copy = *view_game(shown);
    copy.starter = view_colour_of(shown, NF_FIRST);
    return copy;
}

/* A pasted or watched game is somebody else's. */
static bool is_own(opponent against, const game *played)
{
    return against == OPPONENT_FRIEND || played->computer != NF_NOBODY;
}

static void begin_review(app *self, action wanted)
{
    const nf_game kind = self->player.kind;
    if (wanted.kind == ACTION_REVIEW) {
        const game played = copy_on_show(&self->view);
        review_begin(self, &played,
                     !view_is_studying(&self->view) && is_own(self->player.opponent, &played));
    } else if ((size_t)wanted.value < self->study.past.counts[kind]) {
        const past_game *row = &self->study.past.rows[kind][wanted.value];
        const game played = past_game_load(row);
        review_begin(self, &played, is_own(row->against, &played));
    }
}

bool activity_perform(app *self, action wanted)
{
    const activity *current = activity_on_show(self);
    if (current != NULL && current->perform(self, wanted)) {
        return true;
    }
    switch (wanted.kind) {
    case ACTION_LESSON:
        lesson_begin(self, (uint32_t)wanted.value);
        return true;
    case ACTION_PUZZLE:
        puzzle_begin(self, (puzzle_source)wanted.subject, (uint32_t)wanted.value);
        return true;
    case ACTION_REVIEW:
    case ACTION_REVIEW_PAST:
        begin_review(self, wanted);
        return true;
    case ACTION_ANALYSE: {
        const game line = copy_on_show(&self->view);
        analysis_begin(self, &line);
        return true;
    }
    case ACTION_SET_UP:
        setup_begin(self);
        return true;
    default:
        return false;
    }
}
