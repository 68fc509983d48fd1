/* Turns a sample into the network's inputs, in any of the board's eight symmetries. */
#ifndef TOOLS_TRAIN_LEARNING_INPUTS_H
#define TOOLS_TRAIN_LEARNING_INPUTS_H

#include "engine/network/network.h"
#include "tools/train/learning/samples.h"

enum { SYMMETRIES = 8, INPUT_COUNT = NETWORK_PLACES * FEATURE_COUNT };

typedef struct input_tables {
    feature_list of_pattern[PATTERN_COUNT];
    uint8_t turned[SYMMETRIES][FEATURE_COUNT];
} input_tables;

/* An input is a feature in a place. */
typedef struct input_list {
    uint32_t count;
    uint16_t inputs[(9 + 1) * MOST_FEATURES];
} input_list;

/* Where a symmetry takes a square, or a board. Symmetry 0 leaves it alone. */
uint32_t turned_square(uint32_t symmetry, uint32_t square);

void input_tables_fill(input_tables *tables);
void inputs_of(const input_tables *tables, const sample *position, uint32_t symmetry,
               input_list *list);

#endif
