/* The winning chance through a game: red's share rises from below, and white's hangs above it. */
#ifndef UI_GRAPH_H
#define UI_GRAPH_H

#include "ui/canvas.h"

void graph_draw(canvas *surface, column *flow, const review_study *review);

/* The number of moves at a place along the graph. */
int32_t graph_moves_at(rect graph, int32_t move_count, int32_t x);

#endif
