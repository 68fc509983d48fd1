/* Training samples: positions and their labels. */
#ifndef TOOLS_TRAIN_LEARNING_SAMPLES_H
#define TOOLS_TRAIN_LEARNING_SAMPLES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STEPS_PER_DOUBLING = 8 };

typedef struct sample {
    uint16_t patterns[9];
    uint8_t target;
    uint8_t head;
    uint8_t rows[2];    /* only for the proof cost network, like the next */
    uint8_t proof_size; /* its logarithm, in steps */
    float label;        /* the mover's chance */
} sample;

/* Start from all zeros, and free `samples`. */
typedef struct sample_set {
    sample *samples;
    size_t count;
    size_t room;
} sample_set;

/* False if out of memory. */
bool samples_reserve(sample_set *set, size_t more);

#endif
