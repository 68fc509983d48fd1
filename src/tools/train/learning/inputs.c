#include "tools/train/learning/inputs.h"

uint32_t turned_square(uint32_t symmetry, uint32_t square)
{
    const uint32_t column = (symmetry & 1) != 0 ? 2 - square % 3 : square % 3;
    const uint32_t line = (symmetry & 2) != 0 ? 2 - square / 3 : square / 3;
    return (symmetry & 4) != 0 ? 3 * column + line : 3 * line + column;
}

void input_tables_fill(input_tables *tables)
{
    chance_table chances;
    nf_chances_fill(&chances);
    for (uint32_t own = 0; own < SET_COUNT; own++) {
        for (uint32_t other = 0; other < SET_COUNT; other++) {
            if ((own & other) == 0) {
                tables->of_pattern[pattern_of(own, other)] = nf_features_of(&chances, own, other);
            }
        }
    }
    for (uint32_t symmetry = 0; symmetry < SYMMETRIES; symmetry++) {
        for (uint32_t feature = 0; feature < FEATURE_COUNT; feature++) {
            const uint32_t square = feature / FEATURES_PER_SQUARE;
            const uint32_t turned = square < 9 ? turned_square(symmetry, square) : square;
            tables->turned[symmetry][feature] =
                (uint8_t)(turned * FEATURES_PER_SQUARE + feature % FEATURES_PER_SQUARE);
        }
    }
}

static void add_place(const input_tables *tables, uint32_t symmetry, uint32_t place,
                      uint32_t pattern, input_list *list)
{
    const feature_list *features = &tables->of_pattern[pattern];
    for (uint32_t i = 0; i < features->count; i++) {
        list->inputs[list->count++] =
            (uint16_t)(place * FEATURE_COUNT + tables->turned[symmetry][features->features[i]]);
    }
}

void inputs_of(const input_tables *tables, const sample *position, uint32_t symmetry,
               input_list *list)
{
    list->count = 0;
    for (uint32_t board = 0; board < 9; board++) {
        add_place(tables, symmetry, turned_square(symmetry, board), position->patterns[board],
                  list);
    }
    if (position->target == NF_ANY_BOARD) {
        add_place(tables, symmetry, FREE_CHOICE_PLACE, pattern_of(ALL_NINE, 0), list);
    } else {
        add_place(tables, symmetry, FIRST_TARGET_PLACE + turned_square(symmetry, position->target),
                  position->patterns[position->target], list);
    }
}
