/* Setting a position up, piece by piece. */
#ifndef SCREENS_SETUP_SETUP_H
#define SCREENS_SETUP_SETUP_H

#include "app/screen.h"

enum {
    SETUP_BRUSH = ACTION_OWN, /* value: a colour, or NO_PIECE */
    SETUP_MOVER,              /* value: the colour */
    SETUP_STEP_TARGET,        /* value: -1 or 1 */
    SETUP_CLEAR,
};

extern const screen setup_screen;

/* Starts from the board on show. `finished` gets the position, or a game that is pasted. */
void setup_open(app *self, void (*finished)(app *self, const game *line));

#endif
