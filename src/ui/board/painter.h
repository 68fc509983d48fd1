/* What the files that paint a board share. */
#ifndef UI_BOARD_PAINTER_H
#define UI_BOARD_PAINTER_H

#include "ui/board/piece.h"
#include "ui/board/scene.h"

typedef struct painter {
    canvas *surface;
    const board_scene *scene;
    const board_marks *marks;
    bool previews; /* a ghost piece under the pointer or the cursor */
    bool coordinates;
    bool nested;
    board_layout layout;
    nf_move pointed;   /* at, by the pointer or the cursor */
    chalk_marks chalk; /* as scene_chalk gives it */
    uint16_t lit;      /* in a step, the boards that it is about; otherwise all */
} painter;

static inline bool has(uint32_t set, uint32_t member)
{
    return (set >> member & 1) != 0;
}

static inline rect piece_area(const painter *work, nf_move square)
{
    return rect_scaled(board_layout_square(&work->layout, square), SMALL_PIECE);
}

/* The boards that get a blue frame: those named, and those of a large row that is. */
uint16_t board_notes_framed(const painter *work);

/* Under the pieces: blue frames, twos in a row, and the tints. */
void board_notes_draw_under(const painter *work);

/* Over them: crosses, ghosts, figures and the badge. */
void board_notes_draw_over(const painter *work);

/* Gives `paint` each layout that a zoom needs, and returns where the board is by now. */
board_layout zoom_draw(painter work, rect window, void (*paint)(painter *work));

enum { ZOOM_BANDS = 12 };

/* Counted from the top of the window. */
static inline rect zoom_band(rect window, int32_t index)
{
    const int32_t top = window.height * index / ZOOM_BANDS;
    return (rect){window.x, window.y + top, window.width,
                  window.height * (index + 1) / ZOOM_BANDS - top};
}

#endif
