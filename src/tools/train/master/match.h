/* A match between two networks in the same search, with each opening played from both sides. */
#ifndef TOOLS_TRAIN_MASTER_MATCH_H
#define TOOLS_TRAIN_MASTER_MATCH_H

#include "tools/cli/match/series.h"

typedef struct network_match_plan {
    const char *networks[SIDES]; /* the names of their files */
    uint32_t games;
    uint64_t nodes;
    uint32_t jobs;
    uint64_t seed;
} network_match_plan;

/* Prints the result, and gives the first network's lead in Elo. */
bool network_match(const network_match_plan *plan, double *lead);

#endif
