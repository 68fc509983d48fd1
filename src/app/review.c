/* Going through a game while the worker grades it, a move at a time. */
#include "app/activity.h"

void review_begin(app *self, const game *played, bool is_own)
{
    review_study *review = &self->study.review;
    review->played = *played;
    review->played.length = played->shown;
    review->board = review->played;
    review->mode = REVIEW_MOVES;
    review->is_own = is_own;
    if (review_open(&review->findings, &played->start, played->moves, played->shown) == NF_OK) {
        screens_start(self, SCREEN_REVIEW);
    }
}

static void show_move(app *self, int32_t move_count)
{
    review_study *review = &self->study.review;
    if (review->mode != REVIEW_MOVES) {
        review->mode = REVIEW_MOVES;
        review->board = review->played;
    }
    review->played.shown = (uint8_t)move_count;
    activity_go_to(self, &review->board, move_count);
}

static void step(app *self, int32_t direction)
{
    review_study *review = &self->study.review;
    const int32_t move_count = review->board.shown + direction;
    if (review->mode == REVIEW_MOVES) {
        show_move(self, move_count);
        return;
    }
    if (review->mode == REVIEW_RETRYING) {
        review->board.length = (uint8_t)move_count;
    }
    activity_go_to(self, &review->board, move_count);
}

/* The board goes back to just before the move in question, with nothing after it. */
static void branch_off(app *self, review_mode mode)
{
    review_study *review = &self->study.review;
    review->mode = mode;
    review->board = review->played;
    review->board.length = review->board.shown = (uint8_t)(review->played.shown - 1);
    moves_board_replaced(self);
}

static void show_better(app *self)
{
    review_study *review = &self->study.review;
    const uint8_t move_count = review->played.shown;
    const move_line *line = &review->findings.surveys[move_count - 1].best;
    branch_off(self, REVIEW_BETTER);
    for (size_t index = 0; index < line->length; index++) {
        game_play(&review->board, line->moves[index]);
    }
    review->board.shown = move_count;
    moves_show_last(self);
}

static bool perform(app *self, action wanted)
{
    review_study *review = &self->study.review;
    uint32_t turning_point = 0;
    switch (wanted.kind) {
    case ACTION_PLAY:
        if (!view_awaits_person(&self->view)) {
            app_notice(self, words_plain(words(SAY_REFUSED_REVIEWING)));
        } else if (moves_may_play(self, (nf_move)wanted.value)) {
            activity_play(self, &review->board, (nf_move)wanted.value);
        }
        return true;
    case ACTION_UNDO:
    case ACTION_REDO:
        step(self, wanted.kind == ACTION_UNDO ? -1 : 1);
        return true;
    case ACTION_GO_TO:
        show_move(self, wanted.value);
        return true;
    case ACTION_NEXT_FAULT:
        show_move(self, study_next_fault(review, wanted.value));
        return true;
    case ACTION_TURNING_POINT:
        review_turning_point(&review->findings, &turning_point);
        show_move(self, (int32_t)turning_point + 1);
        return true;
    case ACTION_MAIN_LINE:
        show_move(self, review->played.shown);
        return true;
    case ACTION_TRY_AGAIN:
        branch_off(self, REVIEW_RETRYING);
        return true;
    case ACTION_SHOW_BETTER:
        show_better(self);
        return true;
    default:
        return false;
    }
}

static bool needs_thought(const study *coach)
{
    return !review_is_done(&coach->review.findings);
}

static void ask(const study *coach, think_request *request)
{
    request->kind = THINK_REVIEW;
    request->review = coach->review.findings;
}

static void answered(app *self, const think_answer *answer)
{
    review_study *review = &self->study.review;
    review->findings = answer->review;
    const uint32_t index = review->findings.first_ready;
    coach_puzzle missed;
    if (review->is_own && game_mover_at(&review->played, index) != review->played.computer &&
        review_missed_win(&review->findings, index, &missed) &&
        progress_add_own(&self->player.progress, &missed.position)) {
        app_save(self);
    }
}

const activity review_activity = {perform, needs_thought, ask, answered};
