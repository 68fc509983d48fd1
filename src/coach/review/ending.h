/* The solver's part in a review: proving what a mistake leads to, and reading the proof. */
#ifndef COACH_REVIEW_ENDING_H
#define COACH_REVIEW_ENDING_H

#include "coach/budget.h"
#include "coach/reason.h"

/* Whether there are pieces enough for the result to be within reach of a proof. */
bool ending_is_near(const nf_position *position);

/* An analysis shares its nodes among all moves. A mistake that seems to throw a win away, or to
 * lose, gets them all for the two that matter. */
void ending_prove_mistake(coach_budget *budget, position_analysis *analysis, nf_move move);

/* A move that draws is worth what the others lose, so those that seem to lose are proved too, until
 * one is too hard. */
void ending_prove_draw(coach_budget *budget, position_analysis *analysis, nf_move move);

/* Gives a fault that allows or misses a long forced win the large row of that win. `price` is
 * the reply that takes a board after the better move, or NF_NO_MOVE. */
void ending_read(coach_budget *budget, move_reason *fault, nf_move price);

#endif
