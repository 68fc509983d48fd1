/* What can be seen on the board without a search. For use inside the coach. */
#ifndef COACH_FACTS_H
#define COACH_FACTS_H

#include <ninefold/rules.h>

static inline uint16_t only(uint32_t member)
{
    return (uint16_t)(1u << member);
}

static inline bool several(uint16_t set)
{
    return (set & (set - 1)) != 0;
}

static inline nf_side side_against(nf_side side)
{
    return side == NF_FIRST ? NF_SECOND : NF_FIRST;
}

/* The move must be legal. */
nf_position position_after_move(const nf_position *position, nf_move move);

/* The rows that `set` fills with the help of one member of `additions`, joined. */
uint16_t rows_completed(uint16_t set, uint16_t additions);

/* The empty squares with which a side would win a board. None if it is closed. */
uint16_t board_winning_squares(const nf_position *position, nf_side side, uint32_t board);

/* The winning squares in its own board that a move adds for its mover. */
uint16_t move_threats(const nf_position *position, nf_move move);

bool move_wins_board(const nf_position *position, nf_move move);
bool move_wins_game(const nf_position *position, nf_move move);
bool move_blocks_row(const nf_position *position, nf_move move);

/* Two threats that settle a game of Classic, since the other side has none of its own. */
bool move_makes_fork(const nf_position *position, nf_move move);

/* Never when the move ends the game, or leaves only one board open. */
bool move_gives_free_choice(const nf_position *position, nf_move move);

/* Whether the other side can then win a board, or make a fork, with its reply. */
bool move_gives_board(const nf_position *position, nf_move move);
bool move_gives_fork(const nf_position *position, nf_move move);

typedef bool move_test(const nf_position *position, nf_move move);

/* Whether some reply to the move passes. */
bool move_allows(move_test *test, const nf_position *position, nf_move move);

/* The first legal move that passes, or NF_NO_MOVE. */
nf_move first_move_that(move_test *test, const nf_position *position);

/* The boards that a side has won or has room to win, and that lie on a large row of such boards. */
uint16_t boards_of_use(const nf_position *position, nf_side side);

/* Whether a board is open and has a row with none of the other side's pieces. */
bool board_has_room(const nf_position *position, nf_side side, uint32_t board);

#endif
