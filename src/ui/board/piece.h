/* A piece with its shadow: at rest, on its way down or up, or as a ghost. */
#ifndef UI_BOARD_PIECE_H
#define UI_BOARD_PIECE_H

#include "ui/frame/canvas.h"

/* Shares of the width of a square and of a small board, and the opacity of a ghost. */
#define SMALL_PIECE 0.77f
#define LARGE_PIECE 0.8f
#define GHOST 0.55f

typedef struct piece {
    colour colour;
    float height; /* above the board, from 0 to 1; it fades as it rises */
    float swell;  /* from 0 to 1, as it answers a win */
    bool dimmed;
} piece;

void piece_draw(canvas *surface, rect area, piece one);
void piece_draw_ghost(canvas *surface, rect area, colour one, float opacity);

/* Around a piece of this size. */
void piece_draw_ring(canvas *surface, rect area, int32_t width, ink shade);

#endif
