/* A rating through time, as a line with the area under it shaded. */
#ifndef UI_PANEL_TREND_H
#define UI_PANEL_TREND_H

#include "ui/frame/canvas.h"

/* Nothing before the first rated game. */
void trend_draw(canvas *surface, rect area, const rating_history *own);

/* The player's own rating, with its dates, a named line for each level that is near, and its value
 * under the pointer. Before that game, it is a dot among those lines. */
void trend_draw_among_levels(canvas *surface, rect area, const rating_history *own);

#endif
