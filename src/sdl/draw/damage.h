/* Finds the parts of the window that differ between one frame and the next. */
#ifndef SDL_DRAW_DAMAGE_H
#define SDL_DRAW_DAMAGE_H

#include "ui/frame/frame.h"

enum { DAMAGE_GRID = 48, MAX_DAMAGED = 128 };

/* The window as a grid, with a hash of all that was drawn in each cell. Zeros mean nothing was. */
typedef struct damage_map {
    uint64_t cells[DAMAGE_GRID][DAMAGE_GRID];
} damage_map;

/* Together the areas cover every cell that has changed. */
typedef struct damage {
    rect areas[MAX_DAMAGED];
    size_t count;
} damage;

damage damage_find(damage_map *before, const frame *picture, int32_t width, int32_t height);

#endif
