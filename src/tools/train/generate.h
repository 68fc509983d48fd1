/* Self-play into a folder. A file is named for its seed and follows from it, so that any number
 * of cores or machines can add to one folder, and a stopped run makes only the missing files. */
#ifndef TOOLS_TRAIN_GENERATE_H
#define TOOLS_TRAIN_GENERATE_H

#include "tools/train/learning/recipe.h"

typedef struct generate_plan {
    const network_recipe *recipe;
    const char *folder;
    const uint8_t *network; /* NULL if there is none yet */
    uint64_t first_seed;
    uint64_t games;
    uint64_t nodes;
    uint32_t jobs;
} generate_plan;

bool generate_data(const generate_plan *plan);

#endif
