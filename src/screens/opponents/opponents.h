/* The sheet on which an opponent is chosen: for a game of your own, for practice, or for a side
 * that is watched. */
#ifndef SCREENS_OPPONENTS_OPPONENTS_H
#define SCREENS_OPPONENTS_OPPONENTS_H

#include "app/screen.h"

enum {
    OPPONENTS_LEVEL = ACTION_OWN, /* value: the nf_level */
    OPPONENTS_COMPUTER,
    OPPONENTS_FRIEND,
    OPPONENTS_COMPUTER_PLAYS, /* value: the colour, in practice */
};

extern const screen opponents_screen;

void opponents_open(app *self, colour side);

#endif
