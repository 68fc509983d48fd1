#include "coach/facts.h"

#include <ninefold/notation.h>

#include <string.h>

enum { ALL_NINE = 0777 };

nf_position position_after_move(const nf_position *position, nf_move move)
{
    nf_position next = *position;
    nf_position_play(&next, move);
    return next;
}

nf_position position_sent_to(const nf_position *position, uint32_t board)
{
    /* The target is the last letter of a position's text. */
    nf_fen fen = nf_position_write(position);
    const bool is_open = (boards_open(position) & only(board)) != 0;
    fen.text[strlen(fen.text) - 1] = (char)(is_open ? '1' + board : '-');
    nf_position sent = *position;
    nf_position_read(fen.text, &sent);
    return sent;
}

uint32_t position_choices(const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    return (uint32_t)nf_position_moves(position, moves);
}

uint32_t position_piece_count(const nf_position *position)
{
    uint32_t count = 0;
    for (nf_move square = 0; square != NF_MAX_MOVES; square++) {
        count += nf_position_piece(position, square) != NF_NOBODY;
    }
    return count;
}

uint16_t boards_open(const nf_position *position)
{
    return ALL_NINE ^ nf_position_boards(position, NF_FIRST) ^
           nf_position_boards(position, NF_SECOND) ^ nf_position_boards(position, NF_NOBODY);
}

uint8_t position_target(const nf_position *position)
{
    const uint16_t playable = nf_position_playable(position);
    return playable == 0 ? NOWHERE : several(playable) ? NF_ANY_BOARD : first_of(playable);
}

static uint8_t rows_within(uint16_t set)
{
    uint8_t rows = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if ((nf_row(row) & set) == nf_row(row)) {
            rows |= (uint8_t)only(row);
        }
    }
    return rows;
}

uint8_t rows_through(uint32_t board)
{
    uint8_t rows = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        rows |= (uint8_t)(row_has(row, board) << row);
    }
    return rows;
}

uint8_t rows_made(const nf_position *position, nf_side side)
{
    return rows_within(nf_position_game(position) == NF_CLASSIC
                           ? nf_position_pieces(position, side, 0)
                           : nf_position_boards(position, side));
}

uint8_t rows_alive(const nf_position *position, nf_side side)
{
    uint16_t hopeful = nf_position_boards(position, side);
    for (uint32_t board = 0; board < 9; board++) {
        const uint16_t others = nf_position_pieces(position, side_against(side), board);
        if (rows_within((uint16_t)~others) != 0) {
            hopeful |= only(board) & boards_open(position);
        }
    }
    return rows_within(hopeful);
}

uint16_t winning_squares(const nf_position *position, nf_side side, uint32_t board)
{
    const uint16_t own = nf_position_pieces(position, side, board);
    uint16_t squares = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        const uint16_t missing = nf_row(row) & (uint16_t)~own;
        squares |= several(missing) ? 0 : missing;
    }
    return squares & (uint16_t)~nf_position_pieces(position, side_against(side), board);
}

/* The winning squares in its own board that a move adds for its mover. */
static uint16_t new_threats(const nf_position *position, nf_move move)
{
    const nf_side mover = nf_position_mover(position);
    const uint32_t board = nf_move_board(move);
    const nf_position next = position_after_move(position, move);
    return winning_squares(&next, mover, board) &
           (uint16_t)~winning_squares(position, mover, board);
}

uint8_t rows_threatened(const nf_position *position, nf_move move)
{
    const uint16_t own = nf_position_pieces(position, nf_position_mover(position), 0) | only(move);
    uint8_t rows = 0;
    for (uint16_t threats = new_threats(position, move); threats != 0; threats &= threats - 1) {
        rows |= rows_within(own | only(first_of(threats)));
    }
    return rows;
}

uint8_t line_winning_row(const nf_position *position, const move_line *line)
{
    nf_position end = *position;
    for (uint32_t index = 0; index < line->length; index++) {
        nf_position_play(&end, line->moves[index]);
    }
    const uint8_t rows = rows_made(&end, NF_FIRST) | rows_made(&end, NF_SECOND);
    return rows != 0 ? first_of(rows) : NO_ROW;
}

nf_move line_taking(const nf_position *position, const move_line *line, uint32_t most, nf_side side,
                    uint32_t board)
{
    nf_position reached = *position;
    for (uint32_t index = 0; index < line->length && index < most; index++) {
        const nf_move move = line->moves[index];
        nf_position_play(&reached, move);
        if (nf_move_board(move) == board && (nf_position_boards(&reached, side) & only(board))) {
            return move;
        }
    }
    return NF_NO_MOVE;
}

static bool completes_row(const nf_position *position, nf_side side, nf_move move)
{
    return (winning_squares(position, side, nf_move_board(move)) & only(nf_move_square(move))) != 0;
}

move_deed move_does(const nf_position *position, nf_move move)
{
    if (move_wins_board(position, move)) {
        return DEED_TAKE;
    }
    if (completes_row(position, side_against(nf_position_mover(position)), move)) {
        return DEED_BLOCK;
    }
    const uint16_t threats = new_threats(position, move);
    return threats == 0 ? DEED_NONE : several(threats) ? DEED_TWO_THREATS : DEED_THREAT;
}

bool move_wins_board(const nf_position *position, nf_move move)
{
    return completes_row(position, nf_position_mover(position), move);
}

bool move_wins_game(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return rows_made(&next, nf_position_mover(position)) != 0;
}

bool move_makes_fork(const nf_position *position, nf_move move)
{
    return nf_position_game(position) == NF_CLASSIC && !move_wins_board(position, move) &&
           several(new_threats(position, move)) && !move_gives_board(position, move);
}

bool move_gives_free_choice(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return position_target(&next) == NF_ANY_BOARD;
}

bool move_gives_board(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return first_move_that(move_wins_board, &next) != NF_NO_MOVE;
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

bool move_offers(const nf_position *position, nf_move move, uint32_t board)
{
    const nf_position next = position_after_move(position, move);
    return (nf_position_playable(&next) & only(board)) != 0 &&
           winning_squares(&next, nf_position_mover(&next), board) != 0;
}

uint8_t move_open_rows(const nf_position *position, nf_move move)
{
    const uint16_t against = nf_position_pieces(position, side_against(nf_position_mover(position)),
                                                nf_move_board(move));
    uint8_t count = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if (row_has(row, nf_move_square(move)) && (nf_row(row) & against) == 0) {
            count++;
        }
    }
    return count;
}
