/* The results of a match from A's side, and what they say about its strength. */
#ifndef TOOLS_CLI_MATCH_TALLY_H
#define TOOLS_CLI_MATCH_TALLY_H

#include <stddef.h>
#include <stdint.h>

/* Each is also the number of half points. */
typedef enum outcome { LOST, DRAWN, WON } outcome;

/* A round is the games that began with one opening. Those are not independent of each other, so
 * the spread of the results is measured between rounds. */
typedef struct tally {
    uint32_t games[WON + 1];
    uint32_t rounds;
    double shares;         /* the sum of each round's share of its points */
    double squared_shares; /* and of their squares */
} tally;

void tally_add_round(tally *results, const outcome outcomes[], size_t count);

uint32_t tally_games(const tally *results);

/* The rest need at least one round. */

/* The share of the points, from 0 to 1. */
double tally_share(const tally *results);

typedef struct interval {
    double low;
    double high;
} interval;

/* The 95% interval of the share. */
interval tally_interval(const tally *results);

/* The log of how much likelier the results are if A leads by `elo.high` than by `elo.low`. */
double tally_evidence(const tally *results, interval elo);

/* log(0.95 / 0.05): stopping at this much evidence, either way, errs one time in twenty. */
#define ENOUGH_EVIDENCE 2.944

/* Infinite for a share of 0 or 1. */
double elo_from_share(double share);

#endif
