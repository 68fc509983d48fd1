/* The place for puzzles: today's, the player's rating and mistakes, and a card for each motif. */
#ifndef SCREENS_PUZZLES_PUZZLES_H
#define SCREENS_PUZZLES_PUZZLES_H

#include "app/screen.h"

extern const screen puzzles_screen;

#endif
