/* A key to the coach's marks: just those that are on the board. */
#ifndef UI_PANEL_LEGEND_H
#define UI_PANEL_LEGEND_H

#include "ui/board/scene.h"
#include "ui/frame/canvas.h"

/* It leaves a gap below, if there is anything to explain. */
void legend_draw(canvas *surface, column *flow, const board_scene *scene, audience reader);

#endif
