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

/* NF_NOBODY for a small board that is open or drawn. */
static inline nf_side board_owner(const nf_position *position, uint32_t board)
{
    if ((nf_position_boards(position, NF_FIRST) >> board & 1) != 0) {
        return NF_FIRST;
    }
    return (nf_position_boards(position, NF_SECOND) >> board & 1) != 0 ? NF_SECOND : NF_NOBODY;
}

static inline nf_side winner_in(nf_result result)
{
    return result == NF_FIRST_WINS ? NF_FIRST : result == NF_SECOND_WINS ? NF_SECOND : NF_NOBODY;
}

/* The cells that a side holds: its boards, or in Classic its squares. */
static inline uint16_t cells_held(const nf_position *position, nf_side side)
{
    return variant_at(position).nested ? nf_position_boards(position, side)
                                       : nf_position_pieces(position, side, 0);
}

#endif
