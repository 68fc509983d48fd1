/* Draws the board: the one that is played on, and the pictures in Help. */
#ifndef UI_BOARD_H
#define UI_BOARD_H

#include "ui/canvas.h"

typedef struct board_scene {
    nf_position position;
    colour starter;
    nf_move last_move;
    const board_marks *marks;
    chalk_marks chalk;
    const position_survey *survey; /* if its chances should be written on the squares */
    const setup_study *setup;      /* if its pieces should be shown in place of the position */
    bool previews;                 /* a ghost piece under the pointer or the cursor */
    bool coordinates;
} board_scene;

board_layout board_draw(canvas *surface, rect window, const board_scene *scene);

#endif
