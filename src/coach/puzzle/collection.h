/* The shipped puzzles. Each keeps its index in every release. */
#ifndef COACH_PUZZLE_COLLECTION_H
#define COACH_PUZZLE_COLLECTION_H

#include "coach/puzzle/puzzle.h"

enum { PUZZLE_STRIDE = 7669 }; /* a prime above any count, so its steps visit every place */

typedef struct puzzle_label {
    uint16_t rating; /* 0 in Classic */
    motif_set motifs;
} puzzle_label;

uint32_t puzzle_count(nf_game game);

/* The index must be below the count. A label is quick enough to ask for each in turn. */
coach_puzzle puzzle_get(nf_game game, uint32_t index);
puzzle_label puzzle_label_of(nf_game game, uint32_t index);

/* Proved, and within the reach of a player near Medium. */
bool puzzle_suits_a_day(nf_game game, uint32_t index);

/* The index for a day, such as the days since 1970. None comes twice until all that suit have. */
uint32_t puzzle_of_day(nf_game game, uint32_t day);

#endif
