/* What can be seen on the board without a search. */
#ifndef COACH_FACTS_H
#define COACH_FACTS_H

#include "base/common.h"
#include "coach/terms.h"

enum { CENTRE = 4 };

static inline uint16_t only(uint32_t member)
{
    return (uint16_t)(1u << member);
}

static inline bool several(uint16_t set)
{
    return (set & (set - 1)) != 0;
}

static inline int32_t member_count(uint32_t set)
{
    return __builtin_popcount(set);
}

/* The set must not be empty. */
static inline uint8_t first_of(uint16_t set)
{
    return (uint8_t)__builtin_ctz(set);
}

static inline bool row_has(uint32_t row, uint32_t board)
{
    return row < NF_ROWS && board < 9 && (nf_row(row) & only(board)) != 0;
}

/* Fills the list with the legal moves and then NF_NO_MOVE, and returns it. */
nf_move *list_moves(const nf_position *position, nf_move list[NF_MAX_MOVES + 1]);

/* A loop that declares `move`, and gives it each legal move in turn. */
#define FOR_EACH_MOVE(move, position)                                                              \
    for (nf_move move##_list[NF_MAX_MOVES + 1], *move##_next = list_moves(position, move##_list),  \
                                                (move);                                            \
         ((move) = *move##_next++) != NF_NO_MOVE;)

static inline int32_t boards_held(const nf_position *position, nf_side side, uint32_t row)
{
    return row < NF_ROWS ? member_count(nf_row(row) & nf_position_boards(position, side)) : 0;
}

/* Here and below, the move must be legal. */
nf_position position_after_move(const nf_position *position, nf_move move);

/* The same pieces, with the mover sent to another board, or free if that one is closed. */
nf_position position_sent_to(const nf_position *position, uint32_t board);

uint32_t position_choices(const nf_position *position);
uint32_t position_piece_count(const nf_position *position);
uint16_t boards_open(const nf_position *position);

/* The boards that a side can still win, and that would each win it the game. */
uint16_t boards_deciding(const nf_position *position, nf_side side);

/* The one board in which the mover may play, NF_ANY_BOARD for several, or NOWHERE for none. */
uint8_t position_target(const nf_position *position);
uint8_t move_target(const nf_position *position, nf_move move); /* of the position after it */

/* The empty squares with which a side would win an open board. */
uint16_t winning_squares(const nf_position *position, nf_side side, uint32_t board);

/* These give sets of rows. */
uint8_t rows_through(uint32_t board);
uint8_t rows_made(const nf_position *position, nf_side side);

/* The large rows that a side could still make. */
uint8_t rows_alive(const nf_position *position, nf_side side);

/* Those of them in which it has just so many boards. */
uint8_t rows_holding(const nf_position *position, nf_side side, int32_t boards);

/* Of a set of rows, the living one in which a side has the most boards, and `fewest` or more; or
 * NO_ROW. */
uint8_t furthest_row(const nf_position *position, nf_side side, uint8_t rows, int32_t fewest);

/* The rows of one board in which a side has two pieces, and the third square is empty. */
uint8_t rows_with_two(const nf_position *position, nf_side side, uint32_t board);

/* The row that wins at the end of the line, or NO_ROW. */
uint8_t line_winning_row(const nf_position *position, const move_line *line);

/* The position after the first `count` moves of a line. */
nf_position position_after_line(const nf_position *position, const move_line *line, uint32_t count);

/* How much a board matters: each large row through it that either side could still make counts 1,
 * 2 or 5, as that side holds none, one or two of its boards. */
int32_t board_weight(const nf_position *position, uint32_t board);

/* What can be seen to make a board matter: its open rows, or what it would give to a side. */
typedef enum stake_kind { STAKE_NONE, STAKE_ROWS, STAKE_SECOND_BOARD, STAKE_GAME } stake_kind;

typedef struct board_stake {
    stake_kind kind;
    uint8_t board;
    uint8_t lesser; /* the board that it is set against, or NOWHERE */
    nf_side side;
    uint8_t rows; /* that make it so */
} board_stake;

/* The weightiest way in which the two boards differ, looking at `side` first. There is none if that
 * favours `lesser`. */
board_stake stake_of(const nf_position *position, nf_side side, uint32_t board, uint32_t lesser);

move_effect effect_of(const nf_position *position, nf_move move);

/* The legal move with the greatest effect, in the weightiest board; NF_NO_MOVE if none has any. */
nf_move strongest_move(const nf_position *position);

/* The winning squares in its own board that a move adds for its mover. */
uint16_t move_new_threats(const nf_position *position, nf_move move);

/* How many rows of its own board run through the square, with none of the other side's pieces. */
int32_t move_open_rows(const nf_position *position, nf_move move);

typedef bool move_test(const nf_position *position, nf_move move);

move_test move_wins_board, move_wins_game;

/* Two threats that settle a game of Classic, since the other side has none of its own. */
move_test move_makes_fork;

/* The first is never true when the move ends the game, or leaves only one board open. The others
 * ask whether the reply could take a board, or win. */
move_test move_gives_free_choice, move_gives_board, move_gives_game;

/* A square is safe if it gives away no board and no free choice. */
move_test move_is_safe;

/* The first legal move that passes, or NF_NO_MOVE. */
nf_move first_move_that(move_test *test, const nf_position *position);
nf_move first_reply_that(move_test *test, const nf_position *position, nf_move move);
uint32_t count_moves_that(move_test *test, const nf_position *position);

#endif
