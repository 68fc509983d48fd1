#include "engine/network/pattern.h"

/* Each set holds the squares of that use or a better one. */
typedef struct square_uses {
    uint32_t starts;
    uint32_t threatens;
    uint32_t completes;
} square_uses;

static square_uses uses_of(uint32_t own, uint32_t other)
{
    square_uses uses = {.completes = completing_squares(own)};
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        const uint32_t uncut = (ROWS[i] & other) == 0 ? ROWS[i] : 0;
        uses.starts |= uncut;
        uses.threatens |= (uncut & own) != 0 ? uncut : 0;
    }
    return uses;
}

static uint32_t use_of(square_uses uses, uint32_t square)
{
    return (uint32_t)(set_has(uses.starts, square) + set_has(uses.threatens, square) +
                      set_has(uses.completes, square));
}

/* Rounds up, so that no chance at all has a step to itself. */
static uint32_t chance_step(const chance_table *chances, uint32_t own, uint32_t other)
{
    const uint64_t chance = chance_to_win(chances, own, other);
    return (uint32_t)((chance * (CHANCE_FEATURES - 1) + CHANCE_CERTAIN - 1) / CHANCE_CERTAIN);
}

feature_list nf_features_of(const chance_table *chances, uint32_t own, uint32_t other)
{
    uint32_t empty = ALL_NINE & ~(own | other);
    if (has_row(own) || has_row(other) || empty == 0) {
        return (feature_list){1,
                              {has_row(own)     ? FEATURE_WON
                               : has_row(other) ? FEATURE_LOST
                                                : FEATURE_DRAWN}};
    }
    feature_list list = {2,
                         {(uint8_t)(FEATURE_OWN_CHANCE + chance_step(chances, own, other)),
                          (uint8_t)(FEATURE_OTHER_CHANCE + chance_step(chances, other, own))}};
    const square_uses own_uses = uses_of(own, other);
    const square_uses other_uses = uses_of(other, own);
    for (; empty != 0; empty &= empty - 1) {
        const uint32_t square = set_first(empty);
        const uint32_t uses = use_of(own_uses, square) * USES + use_of(other_uses, square);
        list.features[list.count++] = (uint8_t)(square * FEATURES_PER_SQUARE + uses);
    }
    return list;
}

feature_list nf_features_of_pattern(const chance_table *chances, uint32_t pattern)
{
    uint32_t pieces[3] = {0};
    for (uint32_t square = 0; square < 9; square++, pattern /= 3) {
        pieces[pattern % 3] |= set_of(square);
    }
    return nf_features_of(chances, pieces[1], pieces[2]);
}
