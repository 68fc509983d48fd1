/* Plays a series of games between two entrants, several at a time. Every game follows from the
 * seed and its own number, so the result does not depend on the number of jobs. */
#ifndef TOOLS_CLI_MATCH_SERIES_H
#define TOOLS_CLI_MATCH_SERIES_H

#include "base/common.h"
#include "tools/cli/match/player.h"
#include "tools/cli/match/tally.h"

enum { SIDE_A, SIDE_B, SIDES };

typedef struct series_plan {
    entrant entrants[SIDES];
    uint32_t games;
    uint32_t jobs;
    uint64_t seed;
    bool empty_board; /* or else 2 to 4 random moves */
    bool a_first;     /* or else each opening is played from both sides */
    bool sequential;  /* stop once there is enough evidence for one end of `elo` */
    interval elo;
} series_plan;

/* Shows progress, and any failure, on standard error. A failure ends the series: a forfeit would
 * pass for strength. `results` then has the rounds before it. */
exit_status series_play(const series_plan *plan, tally *results);

#endif
