/* The opponent that Classic's levels are measured against. */
#ifndef TESTS_ENGINE_REFERENCE_H
#define TESTS_ENGINE_REFERENCE_H

#include "support/positions.h"

/* How likely a player is to take each square. */
typedef struct move_odds {
    double of[9];
} move_odds;

static inline void spread(move_odds *odds, uint32_t squares, double share)
{
    for (uint32_t square = 0; square < 9; square++) {
        odds->of[square] += (squares >> square & 1) != 0 ? share / __builtin_popcount(squares) : 0;
    }
}

static inline uint32_t empty_squares(const nf_position *position)
{
    return 0777u ^ nf_position_pieces(position, NF_FIRST, 0) ^
           nf_position_pieces(position, NF_SECOND, 0);
}

static inline uint32_t winning_squares(const nf_position *position, nf_side side)
{
    uint32_t squares = 0;
    for (uint32_t row = 0; row < NF_ROWS; row++) {
        const uint32_t lacking = nf_row(row) & ~(uint32_t)nf_position_pieces(position, side, 0);
        squares |= __builtin_popcount(lacking) == 1 ? lacking : 0;
    }
    return squares & empty_squares(position);
}

/* It takes a win, blocks 4 times in 5, and otherwise plays at random. */
static inline move_odds reference_odds(const nf_position *position)
{
    const nf_side mover = nf_position_mover(position);
    const uint32_t wins = winning_squares(position, mover);
    const uint32_t blocks = winning_squares(position, (nf_side)!mover);
    const double on_purpose = wins != 0 ? 1 : blocks != 0 ? 0.8 : 0;
    move_odds odds = {{0}};
    spread(&odds, wins != 0 ? wins : blocks, on_purpose);
    spread(&odds, empty_squares(position), 1 - on_purpose);
    return odds;
}

#endif
