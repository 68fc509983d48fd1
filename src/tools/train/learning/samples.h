/* Positions with the chance that the network should give them. */
#ifndef TOOLS_TRAIN_LEARNING_SAMPLES_H
#define TOOLS_TRAIN_LEARNING_SAMPLES_H

#include "engine/rules/state.h"
#include "tools/train/games/game_file.h"

typedef struct sample {
    uint16_t patterns[9]; /* as the mover sees them */
    uint8_t target;
    uint8_t head;
    float label;
} sample;

/* Start from all zeros, and free `samples`. */
typedef struct sample_set {
    sample *samples;
    size_t count;
    size_t room;
} sample_set;

sample sample_of(const game_state *state, float label);

/* False if out of memory. */
bool samples_add_game(sample_set *set, const training_game *game);

#endif
