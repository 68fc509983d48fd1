/* Correction history: the static evaluation's recent error in this search, by target board. */
#ifndef ENGINE_SEARCH_CORRECTION_H
#define ENGINE_SEARCH_CORRECTION_H

#include "base/common.h"
#include "engine/rules/state.h"

#include <stdlib.h>

enum {
    CORRECTION_BITS = 10,
    CORRECTION_LIMIT = 8192,
    CORRECTION_PER_SCORE = 20,
    GREATEST_ERROR = 400,
    TRUSTED_DEPTH = 8,
};

typedef struct correction_table {
    int16_t of_target[1 << CORRECTION_BITS];
} correction_table;

static inline uint32_t correction_slot(const game_state *state, nf_move move)
{
    const uint32_t target = nf_move_square(move);
    const uint32_t pieces = state->pieces[target][0] | (uint32_t)state->pieces[target][1] << 9;
    return (pieces | (target * 2 + state->mover) << 18) * 0x9e3779b1u >> (32 - CORRECTION_BITS);
}

/* What to add to the mover's score after the move. */
static inline int32_t correction_for(const correction_table *table, const game_state *state,
                                     nf_move move)
{
    return table->of_target[correction_slot(state, move)] / CORRECTION_PER_SCORE;
}

/* A search of this depth scored the move `error` above its static score. Older corrections fade. */
static inline void correction_learn(correction_table *table, const game_state *state, nf_move move,
                                    int32_t error, int32_t depth)
{
    int16_t *entry = &table->of_target[correction_slot(state, move)];
    const int32_t change =
        clamp(error, -GREATEST_ERROR, GREATEST_ERROR) * smaller(depth, TRUSTED_DEPTH) * 3 / 8;
    *entry = (int16_t)(*entry + change - *entry * abs(change) / CORRECTION_LIMIT);
}

#endif
