/* Trains a network from scratch in rounds of self-play, training, and for Master a match against
 * the best so far. Every step leaves a file in the folder and is skipped if that is there, so a run
 * resumes. */
#ifndef TOOLS_TRAIN_ROUNDS_H
#define TOOLS_TRAIN_ROUNDS_H

#include "tools/train/learning/recipe.h"

typedef struct rounds_plan {
    const network_recipe *recipe;
    bool with_matches; /* or else every round's network is kept */
    const char *folder;
    uint32_t rounds; /* at most */
    uint64_t games;  /* of self-play in each */
    uint64_t nodes;
    uint32_t jobs;
    uint64_t seed;
} rounds_plan;

/* Leaves the best network in the folder's best.network. It starts from start.network, if there is
 * one, and stops early once two matches in a row have gained little. */
bool play_rounds(const rounds_plan *plan);

#endif
