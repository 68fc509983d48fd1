/* Training samples: positions and their labels, and what turns one into a network's inputs in any
 * of the board's eight symmetries. */
#ifndef TOOLS_TRAIN_LEARNING_SAMPLES_H
#define TOOLS_TRAIN_LEARNING_SAMPLES_H

#include "coach/terms.h"
#include "engine/solver/cost.h"
#include "tools/train/files/disk.h"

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

void samples_add(sample_set *set, sample added);

typedef struct input_tables {
    feature_list of_pattern[PATTERN_COUNT];
    uint16_t transformed_patterns[PATTERN_COUNT][SYMMETRIES];
    uint8_t transformed_rows[ALL_ROWS + 1][SYMMETRIES];
    solver_facts facts;
} input_tables;

/* An input is a feature in a place. */
typedef struct input_list {
    uint32_t count;
    uint16_t inputs[(9 + 1) * MOST_FEATURES + MOST_EXTRA_INPUTS];
} input_list;

void input_tables_fill(input_tables *tables);
sample transformed_sample(const input_tables *tables, const sample *position, uint32_t symmetry);
void inputs_add_board(input_list *list, const input_tables *tables, uint32_t place,
                      uint32_t pattern);

#endif
