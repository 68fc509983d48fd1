/* Trains a network on the games in some folders. */
#ifndef TOOLS_TRAIN_LEARNING_FIT_H
#define TOOLS_TRAIN_LEARNING_FIT_H

#include "tools/train/files/disk.h"
#include "tools/train/learning/recipe.h"

typedef struct fit_plan {
    const network_recipe *recipe;
    const char *output;
    const uint8_t *start; /* NULL for random weights */
    const char *const *folders;
    size_t folder_count;
    uint32_t passes;
    uint64_t seed;
} fit_plan;

/* Prints the error on games that were held out. */
bool fit(const fit_plan *plan);

#endif
