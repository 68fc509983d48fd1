/* For every small board, a side's chance to win it when its empty squares are filled at random:
 * a random square, a colour by coin toss, and the first row wins. */
#ifndef ENGINE_HEURISTIC_CHANCE_H
#define ENGINE_HEURISTIC_CHANCE_H

#include "engine/rules/squares.h"

/* 2^9 * 9!, the number of ways to fill a board, which makes every chance a whole number. */
enum { CHANCE_CERTAIN = 185794560 };

typedef struct chance_table {
    uint32_t of_pattern[PATTERN_COUNT];
} chance_table;

/* Takes a fraction of a millisecond. */
void nf_chances_fill(chance_table *table);

static inline uint32_t chance_to_win(const chance_table *table, uint32_t own, uint32_t other)
{
    return table->of_pattern[pattern_of(own, other)];
}

#endif
