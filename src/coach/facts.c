#include "coach/facts.h"

#include <ninefold/notation.h>

#include <string.h>

enum { ALL_NINE = 0777 };

nf_move *list_moves(const nf_position *position, nf_move list[NF_MAX_MOVES + 1])
{
    list[nf_position_moves(position, list)] = NF_NO_MOVE;
    return list;
}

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

/* The rows that have just so many of their three places in the set. */
static uint8_t rows_with(int32_t count, uint16_t places)
{
    uint8_t rows = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        if (member_count(nf_row(row) & places) == count) {
            rows |= (uint8_t)only(row);
        }
    }
    return rows;
}

/* The rows of one board that hold none of the other side's pieces. */
static uint8_t rows_open_to(const nf_position *position, nf_side side, uint32_t board)
{
    return rows_with(0, nf_position_pieces(position, other_side(side), board));
}

uint8_t rows_through(uint32_t board)
{
    return rows_with(1, only(board));
}

uint8_t rows_made(const nf_position *position, nf_side side)
{
    return rows_with(3, nf_position_game(position) == NF_CLASSIC
                            ? nf_position_pieces(position, side, 0)
                            : nf_position_boards(position, side));
}

uint8_t rows_alive(const nf_position *position, nf_side side)
{
    uint16_t hopeful = nf_position_boards(position, side);
    for (uint32_t board = 0; board < 9; board++) {
        if (rows_open_to(position, side, board) != 0) {
            hopeful |= only(board) & boards_open(position);
        }
    }
    return rows_with(3, hopeful);
}

uint8_t rows_holding(const nf_position *position, nf_side side, int32_t boards)
{
    return rows_with(boards, nf_position_boards(position, side)) & rows_alive(position, side);
}

uint8_t furthest_row(const nf_position *position, nf_side side, uint8_t rows, int32_t fewest)
{
    for (int32_t held = 2; held >= fewest; held--) {
        const uint8_t found = rows_holding(position, side, held) & rows;
        if (found != 0) {
            return first_of(found);
        }
    }
    return NO_ROW;
}

uint16_t boards_deciding(const nf_position *position, nf_side side)
{
    uint16_t boards = 0;
    for (uint16_t rows = rows_holding(position, side, 2); rows != 0; rows &= rows - 1) {
        boards |= nf_row(first_of(rows));
    }
    return boards & boards_open(position);
}

uint16_t winning_squares(const nf_position *position, nf_side side, uint32_t board)
{
    const uint16_t own = nf_position_pieces(position, side, board);
    uint16_t squares = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        const uint16_t missing = nf_row(row) & (uint16_t)~own;
        squares |= several(missing) ? 0 : missing;
    }
    return squares & (uint16_t)~nf_position_pieces(position, other_side(side), board);
}

uint16_t move_new_threats(const nf_position *position, nf_move move)
{
    const nf_side mover = nf_position_mover(position);
    const uint32_t board = nf_move_board(move);
    const nf_position next = position_after_move(position, move);
    return winning_squares(&next, mover, board) &
           (uint16_t)~winning_squares(position, mover, board);
}

uint8_t rows_with_two(const nf_position *position, nf_side side, uint32_t board)
{
    return rows_with(2, nf_position_pieces(position, side, board)) &
           rows_open_to(position, side, board);
}

nf_position position_after_line(const nf_position *position, const move_line *line, uint32_t count)
{
    nf_position end = *position;
    for (uint32_t index = 0; index < count; index++) {
        nf_position_play(&end, line->moves[index]);
    }
    return end;
}

uint8_t line_winning_row(const nf_position *position, const move_line *line)
{
    const nf_position end = position_after_line(position, line, line->length);
    const uint8_t rows = rows_made(&end, NF_FIRST) | rows_made(&end, NF_SECOND);
    return rows != 0 ? first_of(rows) : NO_ROW;
}

int32_t board_weight(const nf_position *position, uint32_t board)
{
    static const int32_t by_boards_held[] = {1, 2, 5};
    int32_t weight = 0;
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        for (int32_t held = 0; held < 3; held++) {
            weight += by_boards_held[held] *
                      member_count(rows_holding(position, side, held) & rows_through(board));
        }
    }
    return weight;
}

board_stake stake_of(const nf_position *position, nf_side side, uint32_t board, uint32_t lesser)
{
    const uint8_t own = rows_through(board);
    const uint8_t others = rows_through(lesser);
    for (uint32_t turn = 0; turn < 4; turn++, side = other_side(side)) {
        const uint8_t begun = rows_holding(position, side, turn < 2 ? 2 : 1);
        if (((begun & own) == 0) != ((begun & others) == 0)) {
            const stake_kind kind = turn < 2 ? STAKE_GAME : STAKE_SECOND_BOARD;
            return (board_stake){(begun & own) != 0 ? kind : STAKE_NONE, (uint8_t)board,
                                 (uint8_t)lesser, side, begun & own};
        }
    }
    const uint8_t alive = rows_alive(position, NF_FIRST) | rows_alive(position, NF_SECOND);
    const bool has_more = member_count(alive & own) > member_count(alive & others);
    return (board_stake){has_more ? STAKE_ROWS : STAKE_NONE, (uint8_t)board, (uint8_t)lesser, side,
                         alive & own};
}

static bool completes_row(const nf_position *position, nf_side side, nf_move move)
{
    return (winning_squares(position, side, nf_move_board(move)) & only(nf_move_square(move))) != 0;
}

move_effect effect_of(const nf_position *position, nf_move move)
{
    if (move_wins_board(position, move)) {
        return EFFECT_TAKE;
    }
    if (completes_row(position, other_side(nf_position_mover(position)), move)) {
        return EFFECT_BLOCK;
    }
    const uint16_t threats = move_new_threats(position, move);
    return threats == 0 ? EFFECT_NONE : several(threats) ? EFFECT_TWO_THREATS : EFFECT_THREAT;
}

nf_move strongest_move(const nf_position *position)
{
    nf_move strongest = NF_NO_MOVE;
    move_effect greatest = EFFECT_NONE;
    FOR_EACH_MOVE (move, position) {
        const move_effect effect = effect_of(position, move);
        if (effect > greatest || (effect == greatest && effect != EFFECT_NONE &&
                                  board_weight(position, nf_move_board(move)) >
                                      board_weight(position, nf_move_board(strongest)))) {
            strongest = move;
            greatest = effect;
        }
    }
    return strongest;
}

int32_t move_open_rows(const nf_position *position, nf_move move)
{
    const uint8_t open = rows_open_to(position, nf_position_mover(position), nf_move_board(move));
    return member_count(open & rows_through(nf_move_square(move)));
}

bool move_wins_board(const nf_position *position, nf_move move)
{
    return completes_row(position, nf_position_mover(position), move);
}

bool move_wins_game(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    const nf_result result = nf_position_result(&next);
    return result != NF_UNFINISHED && result != NF_DRAW;
}

bool move_makes_fork(const nf_position *position, nf_move move)
{
    return nf_position_game(position) == NF_CLASSIC && !move_wins_board(position, move) &&
           several(move_new_threats(position, move)) && !move_gives_board(position, move);
}

uint8_t move_target(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return position_target(&next);
}

nf_move first_reply_that(move_test *test, const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    return first_move_that(test, &next);
}

bool move_gives_free_choice(const nf_position *position, nf_move move)
{
    return move_target(position, move) == NF_ANY_BOARD;
}

bool move_gives_board(const nf_position *position, nf_move move)
{
    const nf_position next = position_after_move(position, move);
    for (uint16_t boards = nf_position_playable(&next); boards != 0; boards &= boards - 1) {
        if (winning_squares(&next, nf_position_mover(&next), first_of(boards)) != 0) {
            return true;
        }
    }
    return false;
}

bool move_gives_game(const nf_position *position, nf_move move)
{
    return first_reply_that(move_wins_game, position, move) != NF_NO_MOVE;
}

bool move_is_safe(const nf_position *position, nf_move move)
{
    return !move_gives_free_choice(position, move) && !move_gives_board(position, move);
}

nf_move first_move_that(move_test *test, const nf_position *position)
{
    FOR_EACH_MOVE (move, position) {
        if (test(position, move)) {
            return move;
        }
    }
    return NF_NO_MOVE;
}

uint32_t count_moves_that(move_test *test, const nf_position *position)
{
    uint32_t passed = 0;
    FOR_EACH_MOVE (move, position) {
        passed += test(position, move);
    }
    return passed;
}
