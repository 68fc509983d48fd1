#ifndef UI_BOARD_MOVE_LIST_H
#define UI_BOARD_MOVE_LIST_H

#include "coach/review.h"
#include "ui/frame/canvas.h"

/* Each move leads to the position after it. `findings`, if not NULL, marks the faulty ones. */
void move_list_draw(canvas *surface, column *flow, const game *line, const game_review *findings);

ink move_list_ink(const canvas *surface, move_grade grade);

#endif
