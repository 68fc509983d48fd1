/* Self-play into a folder. A file is named for its seed and follows from it, so that any number
 * of cores or machines can add to one folder, and a stopped run makes only the missing files. */
#ifndef TOOLS_TRAIN_GAMES_HARVEST_H
#define TOOLS_TRAIN_GAMES_HARVEST_H

#include "tools/train/files/disk.h"

enum { GAMES_PER_FILE = 500 };

typedef struct harvest_plan {
    const char *folder;
    const network_file *player; /* NULL for Expert */
    uint64_t first_seed;
    uint64_t games;
    uint64_t nodes;
    uint32_t jobs;
} harvest_plan;

bool harvest(const harvest_plan *plan);

#endif
