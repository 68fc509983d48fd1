/* Reads a line of play out of what the solver has proved. */
#ifndef ENGINE_SOLVER_LINE_H
#define ENGINE_SOLVER_LINE_H

#include "engine/solver/solver.h"

/* What is proved of a position. */
typedef struct proved_result {
    nf_side winner;  /* NF_NOBODY for a draw */
    uint32_t length; /* the winner needs no more moves than this, counting both sides' */
    bool is_quickest;
} proved_result;

typedef struct proved_line {
    game_state end;       /* the position that the moves lead to */
    proved_result result; /* of that position */
    uint32_t count;
    nf_move moves[NF_MAX_MOVES];
} proved_line;

/* Adds moves that keep the result, and proves again what the table has lost. True once the game is
 * over; otherwise the nodes ran out, and another call goes on. */
bool nf_line_extend(solver *self, proved_line *line, uint64_t nodes);

#endif
