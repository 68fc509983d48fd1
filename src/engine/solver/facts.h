/* What the solver looks up about a small board, and about a set of large rows. */
#ifndef ENGINE_SOLVER_FACTS_H
#define ENGINE_SOLVER_FACTS_H

#include "engine/rules/node.h"

/* The solver asks whether the attacker can force a win. The defender is content with a draw. */
typedef enum solver_role { ATTACKER, DEFENDER, NEITHER } solver_role;

enum { ALL_ROWS = (1 << NF_ROWS) - 1 };

/* Every closed board has this pattern: who won it shows in the large rows that are left. */
enum { CLOSED_PATTERN = PATTERN_COUNT - 1 };

/* Describes a small board, with the attacker as the pattern's own side. Arrays are by role, and a
 * closed board has zeros. */
typedef struct board_facts {
    /* Two boards that agree in these three are won, spoilt and filled by the same moves. */
    uint16_t empty;
    uint16_t wins[2];  /* the squares that win it */
    uint8_t longer[2]; /* the uncut rows that hold none of those squares */

    uint16_t spoils[2]; /* the squares that leave the other side no way to win it */
    uint16_t dead;      /* the empty squares that can make no difference to who wins it */
    uint8_t needs[2];   /* the fewest pieces that win it; 0 if none can */
} board_facts;

/* Describes a set of large rows, which has a bit for each of ROWS. */
typedef struct row_facts {
    uint16_t any;     /* the boards that are in any of them */
    uint16_t every;   /* the boards that are in all of them */
    uint8_t crossing; /* the rows that share a board with each of them */
} row_facts;

typedef struct solver_facts {
    board_facts of_board[PATTERN_COUNT];
    row_facts of_rows[ALL_ROWS + 1];
    uint8_t rows_lacking_one[SET_COUNT]; /* the rows of which a set holds just two boards */
    uint8_t sizes[SET_COUNT];
    uint8_t rows_through[9];
    uint64_t row_bytes[9]; /* the same, with a byte for each bit */
} solver_facts;

/* Takes a fraction of a millisecond. */
void nf_solver_facts_fill(solver_facts *facts);

static inline uint8_t rows_touching(const solver_facts *facts, uint32_t boards)
{
    uint8_t rows = 0;
    for (; boards != 0; boards &= boards - 1) {
        rows |= facts->rows_through[set_first(boards)];
    }
    return rows;
}

#endif
