#include "tools/train/learning/inputs.h"

uint32_t turned_square(uint32_t symmetry, uint32_t square)
{
    const uint32_t column = (symmetry & 1) != 0 ? 2 - square % 3 : square % 3;
    const uint32_t line = (symmetry & 2) != 0 ? 2 - square / 3 : square / 3;
    return (symmetry & 4) != 0 ? 3 * column + line : 3 * line + column;
}

static uint32_t turned_set(uint32_t symmetry, uint32_t set)
{
    uint32_t turned = 0;
    for (; set != 0; set &= set - 1) {
        turned |= set_of(turned_square(symmetry, set_first(set)));
    }
    return turned;
}

static uint8_t turned_rows(uint32_t symmetry, uint32_t rows)
{
    uint8_t turned = 0;
    for (; rows != 0; rows &= rows - 1) {
        for (uint32_t row = 0; row < NF_ROWS; row++) {
            turned |= (uint8_t)((ROWS[row] == turned_set(symmetry, ROWS[set_first(rows)])) << row);
        }
    }
    return turned;
}

static void fill_pattern(input_tables *tables, const chance_table *chances, uint32_t own,
                         uint32_t other)
{
    const uint32_t pattern = pattern_of(own, other);
    tables->of_pattern[pattern] = nf_features_of(chances, own, other);
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        tables->turned_patterns[pattern][symmetry] =
            (uint16_t)pattern_of(turned_set(symmetry, own), turned_set(symmetry, other));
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
            tables->turned_rows[rows][symmetry] = turned_rows(symmetry, rows);
        }
    }
}

sample turned_sample(const input_tables *tables, const sample *position, uint32_t symmetry)
{
    sample turned = *position;
    for (uint32_t board = 0; board < 9; board++) {
        turned.patterns[turned_square(symmetry, board)] =
            tables->turned_patterns[position->patterns[board]][symmetry];
    }
    for (size_t i = 0; i < COUNT_OF(turned.rows); i++) {
        turned.rows[i] = tables->turned_rows[position->rows[i]][symmetry];
    }
    if (position->target != NF_ANY_BOARD) {
        turned.target = (uint8_t)turned_square(symmetry, position->target);
    }
    return turned;
}

void inputs_add_board(input_list *list, const input_tables *tables, uint32_t place,
                      uint32_t pattern)
{
    const feature_list *features = &tables->of_pattern[pattern];
    for (uint32_t i = 0; i < features->count; i++) {
        list->inputs[list->count++] = (uint16_t)(place * FEATURE_COUNT + features->features[i]);
    }
}
