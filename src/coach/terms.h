/* What the coach's findings are stated in. A row is an index of nf_row: one of the large rows in
 * Ultimate, and a row of squares in Classic. */
#ifndef COACH_TERMS_H
#define COACH_TERMS_H

#include <ninefold/rules.h>

/* In place of a board, and of a row. */
enum { NOWHERE = NF_ANY_BOARD + 1, NO_ROW = NF_ROWS };

/* What a move does in its own board. Of several, the last counts. */
typedef enum move_deed {
    DEED_NONE,
    DEED_THREAT,
    DEED_TWO_THREATS,
    DEED_BLOCK,
    DEED_TAKE,
} move_deed;

typedef struct move_line {
    uint8_t length;
    nf_move moves[NF_MAX_MOVES];
} move_line;

#endif
