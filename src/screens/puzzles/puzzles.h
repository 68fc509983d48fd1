/* The way in to today's puzzle, the collection, and the player's own missed wins. */
#ifndef SCREENS_PUZZLES_PUZZLES_H
#define SCREENS_PUZZLES_PUZZLES_H

#include "app/screen.h"

enum { PUZZLES_OPEN = ACTION_OWN /* subject: the puzzle_source; value: its index there */ };

extern const screen puzzles_screen;

#endif
