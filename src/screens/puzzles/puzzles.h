/* The place for puzzles: today's, the player's rating and mistakes, and a card for each motif. */
#ifndef SCREENS_PUZZLES_PUZZLES_H
#define SCREENS_PUZZLES_PUZZLES_H

#include "app/screen.h"

enum { PUZZLES_DAILY = ACTION_OWN, PUZZLES_NEXT, PUZZLES_OWN, PUZZLES_MOTIF /* value: which */ };

extern const screen puzzles_screen;

#endif
