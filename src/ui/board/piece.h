/* A piece with its shadow: at rest, on its way down or up, or as a ghost. */
#ifndef UI_BOARD_PIECE_H
#define UI_BOARD_PIECE_H

#include "ui/frame/canvas.h"

typedef struct piece {
    colour colour;
    float height; /* above the board, from 0 to 1; it fades as it rises */
    bool dimmed;
    int32_t painted_size; /* if it should be stretched from another size than its own */
} piece;

void piece_draw(canvas *surface, rect area, piece one);
void piece_draw_ghost(canvas *surface, rect area, colour one);

#endif
