/* What the coach's findings are stated in. A row is an index of nf_row: one of the large rows in
 * Ultimate, and a row of squares in Classic. */
#ifndef COACH_TERMS_H
#define COACH_TERMS_H

#include <ninefold/rules.h>

/* In place of a board, and of a row. */
enum { NOWHERE = NF_ANY_BOARD + 1, NO_ROW = NF_ROWS };

/* What a move does in its own board. Of several, the last counts. */
typedef enum move_effect {
    EFFECT_NONE,
    EFFECT_THREAT,
    EFFECT_TWO_THREATS,
    EFFECT_BLOCK,
    EFFECT_TAKE,
} move_effect;

typedef struct move_line {
    uint8_t length;
    nf_move moves[NF_MAX_MOVES];
} move_line;

/* Boards and squares turn alike under the eight symmetries of a square. The first changes nothing.
 */
enum { SYMMETRIES = 8 };

static inline uint32_t place_turned(uint32_t place, uint32_t symmetry)
{
    const uint32_t across = symmetry & 1 ? 2 - place % 3 : place % 3;
    const uint32_t down = symmetry & 2 ? 2 - place / 3 : place / 3;
    return symmetry & 4 ? across * 3 + down : down * 3 + across;
}

#endif
