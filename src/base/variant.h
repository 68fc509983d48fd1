/* What Classic and Ultimate are, for code that serves both. */
#ifndef BASE_VARIANT_H
#define BASE_VARIANT_H

#include <ninefold/rules.h>

typedef struct variant {
    uint32_t boards; /* small ones */
    uint32_t side;   /* squares along one edge of the whole board */
    bool nested;     /* small boards are won, and a move sends the reply to one */
} variant;

enum { GAME_COUNT = NF_ULTIMATE + 1, BOARD_COUNT = 9 };

static inline variant variant_of(nf_game kind)
{
    static const variant variants[GAME_COUNT] = {
        [NF_CLASSIC] = {.boards = 1, .side = 3},
        [NF_ULTIMATE] = {.boards = BOARD_COUNT, .side = 9, .nested = true},
    };
    return variants[kind];
}

static inline variant variant_at(const nf_position *position)
{
    return variant_of(nf_position_game(position));
}

#endif
