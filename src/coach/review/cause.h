/* The tested cause of an inaccuracy, mistake or blunder in Ultimate. */
#ifndef COACH_REVIEW_CAUSE_H
#define COACH_REVIEW_CAUSE_H

#include "coach/budget.h"
#include "coach/reason.h"

/* Adds the part at fault, and the cause with its steps, to what reason_against gave. If the cause
 * is something that the better move does, that gets the steps which show it. `replies` is the
 * analysis of the position after the move, or NULL if that ends the game. */
void cause_find(coach_budget *budget, const position_analysis *analysis,
                const position_analysis *replies, move_reason *fault, move_reason *better);

#endif
