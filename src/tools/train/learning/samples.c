#include "tools/train/learning/samples.h"

#include <stdlib.h>

void samples_add(sample_set *set, sample added)
{
    if (set->count == set->room) {
        set->room = 2 * set->room + NF_MAX_MOVES;
        set->samples = require_memory(realloc(set->samples, set->room * sizeof added));
    }
    set->samples[set->count++] = added;
}

static uint32_t transformed_set(uint32_t symmetry, uint32_t set)
{
    uint32_t transformed = 0;
    for (; set != 0; set &= set - 1) {
        transformed |= set_of(place_turned(set_first(set), symmetry));
    }
    return transformed;
}

static uint8_t transformed_rows(uint32_t symmetry, uint32_t rows)
{
    uint8_t transformed = 0;
    for (; rows != 0; rows &= rows - 1) {
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            transformed |=
                (uint8_t)((ROWS[row] == transformed_set(symmetry, ROWS[set_first(rows)])) << row);
        }
    }
    return transformed;
}

static void fill_pattern(input_tables *tables, const chance_table *chances, uint32_t own,
                         uint32_t other)
{
    const uint32_t pattern = pattern_of(own, other);
    tables->of_pattern[pattern] = nf_features_of(chances, own, other);
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        tables->transformed_patterns[pattern][symmetry] =
            (uint16_t)pattern_of(transformed_set(symmetry, own), transformed_set(symmetry, other));
    }
}

void input_tables_fill(input_tables *tables)
{
    chance_table chances;
    nf_chances_fill(&chances);
    nf_solver_facts_fill(&tables->facts);
    for (uint32_t own = 0; own < SET_COUNT; own++) {
        for (uint32_t other = 0; other < SET_COUNT; other++) {
            if ((own & other) == 0) {
                fill_pattern(tables, &chances, own, other);
            }
        }
    }
    for (uint32_t rows = 0; rows <= ALL_ROWS; rows++) {
        for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
            tables->transformed_rows[rows][symmetry] = transformed_rows(symmetry, rows);
        }
    }
}

sample transformed_sample(const input_tables *tables, const sample *position, uint32_t symmetry)
{
    sample transformed = *position;
    for (uint32_t board = 0; board < 9; board++) {
        transformed.patterns[place_turned(board, symmetry)] =
            tables->transformed_patterns[position->patterns[board]][symmetry];
    }
    for (size_t i = 0; i < COUNT_OF(transformed.rows); i++) {
        transformed.rows[i] = tables->transformed_rows[position->rows[i]][symmetry];
    }
    if (position->target != NF_ANY_BOARD) {
        transformed.target = (uint8_t)place_turned(position->target, symmetry);
    }
    return transformed;
}

void inputs_add_board(input_list *list, const input_tables *tables, uint32_t place,
                      uint32_t pattern)
{
    const feature_list *features = &tables->of_pattern[pattern];
    for (uint32_t i = 0; i < features->count; i++) {
        list->inputs[list->count++] = (uint16_t)(place * FEATURE_COUNT + features->features[i]);
    }
}
