/* The facts of a position and its result with perfect play, worked out again with none of the
 * coach's code and none of the engine's search. */
#ifndef TESTS_COACH_ORACLE_H
#define TESTS_COACH_ORACLE_H

#include "coach/marks.h"
#include "support/positions.h"

enum { ANY_LENGTH = NF_MAX_MOVES };

/* for (EACH_MOVE(move, &position)) */
#define EACH_MOVE(move, position)                                                                  \
    nf_move move = legal_from(position, 0);                                                        \
    (move) != NF_NO_MOVE;                                                                          \
    (move) = legal_from(position, (move) + 1u)

nf_move legal_from(const nf_position *position, uint32_t first);
uint32_t legal_count(const nf_position *position);

nf_side waiting_side(const nf_position *position);
bool has_won(const nf_position *position, nf_side side);
bool owns(const nf_position *position, nf_side side, uint32_t board);
bool is_open(const nf_position *position, uint32_t board);

/* Whether a piece of this side on this empty square would win its open board. */
bool completes(const nf_position *position, nf_side side, nf_move square);
uint32_t threat_count(const nf_position *position, nf_side side, uint32_t board);

/* Whether the side has won the board, or still could. */
bool may_own(const nf_position *position, nf_side side, uint32_t board);

/* The large rows through a board that the side could still make. */
uint32_t live_rows(const nf_position *position, nf_side side, uint32_t board);

/* These are about a legal move. */
bool takes_board(const nf_position *position, nf_move move);
bool takes_game(const nf_position *position, nf_move move);
bool blocks(const nf_position *position, nf_move move);
bool hands_over_board(const nf_position *position, nf_move move);
bool hands_over_game(const nf_position *position, nf_move move);
bool hands_over_choice(const nf_position *position, nf_move move);
uint32_t new_threats(const nf_position *position, nf_move move);

/* Whether the side can force a win with at most so many more moves of its own. */
bool forces_win(const nf_position *position, nf_side side, uint32_t moves);

/* For the one who plays the move. */
nf_verdict true_verdict(const nf_position *position, nf_move move);
nf_verdict best_verdict(const nf_position *position);

/* The fewest moves of its own in which a side, which must be able to, forces the win. */
uint32_t moves_to_win(const nf_position *position, nf_side side);

#endif
