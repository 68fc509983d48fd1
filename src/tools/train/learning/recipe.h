/* All that differs between the training of one network and of the other. */
#ifndef TOOLS_TRAIN_LEARNING_RECIPE_H
#define TOOLS_TRAIN_LEARNING_RECIPE_H

#include "tools/train/learning/inputs.h"

#include <ninefold/engine.h>

#include <stdio.h>

typedef enum read_status { READ_DONE, READ_END, READ_DAMAGED, READ_NO_MEMORY } read_status;

typedef struct network_recipe {
    const network_shape *shape;
    const char *extension; /* of the names of its files */
    uint32_t games_per_file;
    uint32_t hash_mib;
    uint32_t passes; /* in each round */
    float weight_decay;

    /* Plays one game with this network, or with none yet, and writes its training data. */
    nf_status (*write_game)(nf_engine *engine, const uint8_t *network, uint64_t nodes,
                            random_stream *dice, FILE *file);

    /* Adds the samples of the file's next game. */
    read_status (*read_game)(FILE *file, sample_set *set);

    void (*list_inputs)(const input_tables *tables, const sample *position, input_list *list);
} network_recipe;

#endif
