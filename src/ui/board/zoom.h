/* A board on its way closer, or back. To paint its wood and pieces at a new size takes several
 * frames. So while it moves, the pictures of the board at rest are stretched, and once it is close,
 * it turns sharp a band at a time. */
#ifndef UI_BOARD_ZOOM_H
#define UI_BOARD_ZOOM_H

#include "ui/frame/canvas.h"

enum { ZOOM_BANDS = 12 };

typedef void board_painter(const void *context, const board_layout *layout);

/* Returns where the board is by now. */
board_layout zoom_draw(canvas *surface, nf_game kind, rect window, const board_marks *marks,
                       board_painter *paint, const void *context);

/* Counted from the top of the window. */
static inline rect zoom_band(rect window, int32_t index)
{
    const int32_t top = window.height * index / ZOOM_BANDS;
    return (rect){window.x, window.y + top, window.width,
                  window.height * (index + 1) / ZOOM_BANDS - top};
}

#endif
