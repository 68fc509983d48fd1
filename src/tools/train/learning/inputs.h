/* What turns a sample into a network's inputs, in any of the board's eight symmetries. */
#ifndef TOOLS_TRAIN_LEARNING_INPUTS_H
#define TOOLS_TRAIN_LEARNING_INPUTS_H

#include "engine/solver/cost.h"
#include "tools/train/learning/samples.h"

enum { SYMMETRIES = 8 };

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

/* Where a symmetry takes a square, or a board. Symmetry 0 leaves it alone. */
uint32_t transformed_square(uint32_t symmetry, uint32_t square);

void input_tables_fill(input_tables *tables);
sample transformed_sample(const input_tables *tables, const sample *position, uint32_t symmetry);
void inputs_add_board(input_list *list, const input_tables *tables, uint32_t place,
                      uint32_t pattern);

#endif
