/* The winning chance through a game: red's share rises from below, and white's hangs above it. */
#ifndef UI_BOARD_GRAPH_H
#define UI_BOARD_GRAPH_H

#include "coach/review.h"
#include "ui/frame/canvas.h"

void graph_draw(canvas *surface, column *flow, const game *played, const game_review *findings);

#endif
