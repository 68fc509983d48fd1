/* Chalk marks. `drawn` runs from 0 to 1 as the hand moves. */
#ifndef UI_BOARD_CHALK_H
#define UI_BOARD_CHALK_H

#include "ui/frame/canvas.h"

typedef struct chalk {
    int32_t thickness;
    int32_t seed; /* so that no two marks wobble alike */
    stroke_style style;
    float drawn;
    ink ink;
} chalk;

void chalk_frame(canvas *surface, rect area, chalk hand);

/* Through a row of three: squares of one board, or cells for NO_BOARD. */
void chalk_strike(canvas *surface, const board_layout *layout, uint16_t row, uint32_t board,
                  chalk hand);

void chalk_cross(canvas *surface, rect area, chalk hand);

#endif
