/* A puzzle's rating, from how often Even match solves it at ratings all along the scale. */
#ifndef TOOLS_MINER_PANEL_H
#define TOOLS_MINER_PANEL_H

#include "coach/puzzle/puzzle.h"

/* The player's turns against the longest defence, and the moves that each would accept. */
typedef struct puzzle_course {
    uint8_t turns;
    nf_position positions[PUZZLE_MOST_MOVES];
    bool accepted[PUZZLE_MOST_MOVES][NF_MAX_MOVES];
} puzzle_course;

nf_status panel_course(nf_engine *engine, const coach_puzzle *puzzle, puzzle_course *course);

/* Whether Even match picks an accepted move at every turn. */
bool panel_solves(nf_engine *engine, const puzzle_course *course, uint32_t rating, uint64_t seed);

uint16_t panel_rating(nf_engine *engine, const puzzle_course *course, uint64_t seed);

#endif
