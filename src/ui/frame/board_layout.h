/* Where each square lies. The board is three by three large cells: Classic's squares, or
 * Ultimate's small boards. */
#ifndef UI_FRAME_BOARD_LAYOUT_H
#define UI_FRAME_BOARD_LAYOUT_H

#include "base/variant.h"
#include "ui/frame/geometry.h"

typedef struct board_layout {
    nf_game kind;
    rect window; /* the part of the screen that shows the board */
    rect wood;   /* the whole board, which is larger than that when zoomed */
    int32_t rim;
    int32_t cell;
    int32_t gutter;
    int32_t square;
    int32_t gap;
} board_layout;

/* `zoom` runs from 0 for the whole board to 1 for a close view of one cell. */
board_layout board_layout_make(nf_game kind, rect window, float zoom, uint32_t zoom_cell);

/* A length that is given for a board of the default size. */
int32_t board_layout_size(const board_layout *layout, float units);

rect board_layout_cell(const board_layout *layout, uint32_t cell);
rect board_layout_square(const board_layout *layout, nf_move square);

/* The thin gaps between squares count as the nearer square. NF_NO_MOVE on bare wood. */
nf_move board_layout_square_at(const board_layout *layout, point spot);

#endif
