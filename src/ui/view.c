#include "ui/view.h"

board_marks board_marks_at_rest(void)
{
    board_marks marks = {
        .moved_at = LONG_AGO,
        .changed_at = LONG_AGO,
        .pointed = NF_NO_MOVE,
        .cursor = NF_NO_MOVE,
        .hint = NF_NO_MOVE,
        .hint_at = LONG_AGO,
        .zoom_at = LONG_AGO,
    };
    for (size_t board = 0; board < BOARD_COUNT; board++) {
        marks.won_at[board] = LONG_AGO;
    }
    return marks;
}

bool view_is_studying(const view *shown)
{
    return shown->screen >= SCREEN_LESSON && shown->screen <= SCREEN_SETUP;
}

const game *view_game(const view *shown)
{
    switch (shown->screen) {
    case SCREEN_LESSON:
        return &shown->study->lesson.task.board;
    case SCREEN_PUZZLE:
        return &shown->study->puzzle.task.board;
    case SCREEN_REVIEW:
        return &shown->study->review.board;
    case SCREEN_ANALYSIS:
        return &shown->study->analysis.board;
    case SCREEN_SETUP:
        return &shown->study->setup.board;
    default:
        return profile_game(shown->player);
    }
}

nf_game view_kind(const view *shown)
{
    return game_kind(view_game(shown));
}

nf_position view_position(const view *shown)
{
    return game_position(view_game(shown));
}

colour view_colour_of(const view *shown, nf_side side)
{
    const colour starter = view_is_studying(shown) ? view_game(shown)->starter
                                                   : profile_colour_of(shown->player, NF_FIRST);
    return side == NF_FIRST ? starter : other_colour(starter);
}

colour view_mover(const view *shown)
{
    const game *current = view_game(shown);
    return view_colour_of(shown, game_mover_at(current, current->shown));
}

bool view_white_is_first(const view *shown)
{
    return view_colour_of(shown, NF_FIRST) == WHITE;
}

uint8_t view_piece_at(const view *shown, nf_move square)
{
    if (shown->screen == SCREEN_SETUP) {
        return shown->study->setup.squares[square];
    }
    const nf_position position = view_position(shown);
    const nf_side side = nf_position_piece(&position, square);
    return side == NF_NOBODY ? NO_PIECE : (uint8_t)view_colour_of(shown, side);
}

static bool is_persons_turn(const view *shown)
{
    const study *coach = shown->study;
    const game *current = view_game(shown);
    const exercise_phase puzzle = coach->puzzle.task.phase;
    switch (shown->screen) {
    case SCREEN_LESSON:
        return current->length == 0;
    case SCREEN_PUZZLE:
        return (puzzle == PHASE_ASKING || puzzle == PHASE_RIGHT) && view_mover(shown) == RED;
    case SCREEN_REVIEW:
        return coach->review.mode == REVIEW_RETRYING &&
               current->length < coach->review.played.shown;
    case SCREEN_ANALYSIS:
    case SCREEN_SETUP:
        return true;
    default:
        return !profile_is_computer(shown->player, game_mover_at(current, current->shown));
    }
}

bool view_awaits_person(const view *shown)
{
    return is_persons_turn(shown) && !game_is_over(view_game(shown));
}

int32_t view_computer_choice(const view *shown)
{
    const nf_side side = profile_game(shown->player)->computer;
    return side == NF_NOBODY ? 0 : 1 + (int32_t)profile_colour_of(shown->player, side);
}
