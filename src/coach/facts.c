#include "coach/facts.h"

nf_position position_after_move(const nf_position *position, nf_move move)
{
    nf_position next = *position;
    nf_position_play(&next, move);
    return next;
}

static bool is_closed(const nf_position *position, uint32_t board)
{
    const uint16_t closed = nf_position_boards(position, NF_FIRST) |
                            nf_position_boards(position, NF_SECOND) |
                            nf_position_boards(position, NF_NOBODY);
    return (closed & only(board)) != 0;
}

uint16_t rows_completed(uint16_t set, uint16_t additions)
{
    uint16_t rows = 0;
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        const uint16_t missing = nf_row(index) & (uint16_t)~set;
        if (!several(missing) && (missing & additions) != 0) {
            rows |= nf_row(index);
        }
    }
    return rows;
}

uint16_t board_winning_squares(const nf_position *position, nf_side side, uint32_t board)
{
    if (is_closed(position, board)) {
        return 0;
    }
    const uint16_t own = nf_position_pieces(position, side, board);
    const uint16_t others = nf_position_pieces(position, side_against(side), board);
    return rows_completed(own, (uint16_t)~others) & (uint16_t)~own;
}

uint16_t move_threats(const nf_position *position, nf_move move)
{
    const nf_side mover = nf_position_mover(position);
    const uint32_t board = nf_move_board(move);
    const nf_position next = position_after_move(position, move);
    return board_winning_squares(&next, mover, board) &
           (uint16_t)~board_winning_squares(position, mover, board);
}

static bool completes_row(const nf_position *position, nf_side side, nf_move move)
{
    return (board_winning_squares(position, side, nf_move_board(move)) &
            only(nf_move_square(move))) != 0;
}

bool move_wins_board(const nf_position *position, nf_move move)
{
    return completes_row(position, nf_position_mover(position), move);
}

bool move_wins_game(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    const nf_result result = nf_position_result(&next);
    return result == NF_FIRST_WINS || result == NF_SECOND_WINS;
}

bool move_blocks_row(const nf_position *position, nf_move move)
{
    return completes_row(position, side_against(nf_position_mover(position)), move);
}

bool move_makes_fork(const nf_position *position, nf_move move)
{
    return nf_position_game(position) == NF_CLASSIC && several(move_threats(position, move)) &&
           !move_gives_board(position, move);
}

bool move_gives_free_choice(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return several(nf_position_playable(&next));
}

bool move_allows(move_test *test, const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return first_move_that(test, &next) != NF_NO_MOVE;
}

bool move_gives_board(const nf_position *position, nf_move move)
{
    return move_allows(move_wins_board, position, move);
}

bool move_gives_fork(const nf_position *position, nf_move move)
{
    return move_allows(move_makes_fork, position, move);
}

nf_move first_move_that(move_test *test, const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    for (size_t index = 0; index < count; index++) {
        if (test(position, moves[index])) {
            return moves[index];
        }
    }
    return NF_NO_MOVE;
}

/* The rows that lie wholly within a set, joined. */
static uint16_t rows_within(uint16_t set)
{
    uint16_t rows = 0;
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        if ((nf_row(index) & set) == nf_row(index)) {
            rows |= nf_row(index);
        }
    }
    return rows;
}

bool board_has_room(const nf_position *position, nf_side side, uint32_t board)
{
    const uint16_t others = nf_position_pieces(position, side_against(side), board);
    return !is_closed(position, board) && rows_within((uint16_t)~others) != 0;
}

uint16_t boards_of_use(const nf_position *position, nf_side side)
{
    uint16_t hopeful = nf_position_boards(position, side);
    for (uint32_t board = 0; board < 9; board++) {
        if (board_has_room(position, side, board)) {
            hopeful |= only(board);
        }
    }
    return rows_within(hopeful);
}
