/* The outlook for a position of Ultimate: who is likely to get each board, and which large row is
 * likely to decide. It is counted from quick games, as Go programs count ownership from playouts.
 */
#ifndef COACH_REVIEW_FORECAST_H
#define COACH_REVIEW_FORECAST_H

#include "coach/budget.h"
#include "coach/reason.h"

/* The open board, and the row if one stands out, that decide the most games from here. */
nf_status forecast_fight(const coach_budget *budget, const nf_position *position,
                         move_objective *objective);

/* The board or row whose odds turn against the mover most surely, when it plays `worse` in place of
 * `better`; `odds` are those after `worse`. NO_OBJECTIVE unless a board shifts by 20 points, or a
 * row by 12, with a margin for chance. `suspect` is a board that another test points to, or
 * NOWHERE: for that one, chance may err the other way. */
nf_status forecast_contrast(const coach_budget *budget, const nf_position *position, nf_move worse,
                            nf_move better, uint32_t suspect, move_objective *objective);

#endif
