/* Wins that are near enough to be played out in an explanation. The search is exact, and so small
 * that it needs no engine. */
#ifndef COACH_SHORT_WIN_H
#define COACH_SHORT_WIN_H

#include "coach/terms.h"

enum { SHORT_WIN_MOVES = 3 }; /* the winner's own */

/* The move, then the quickest win against the longest defence. The line is empty unless `winner`
 * needs at most SHORT_WIN_MOVES, counting this move if it is theirs. */
move_line short_win_after(const nf_position *position, nf_move move, nf_side winner);

#endif
