/* Draws the board: the one that is played on, and pictures of others. */
#ifndef UI_BOARD_BOARD_H
#define UI_BOARD_BOARD_H

#include "ui/board/scene.h"
#include "ui/frame/canvas.h"

/* The one that takes input, with the coordinates and previews that the settings ask for. */
void board_draw(canvas *surface, rect window, const board_scene *scene);

void board_draw_picture(canvas *surface, rect window, const board_scene *scene,
                        const board_marks *marks);

/* With flat paint and no shadows, so that a page can hold dozens. */
void board_draw_thumbnail(canvas *surface, rect area, const game *line);

#endif
