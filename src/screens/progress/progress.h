/* The record of the game on the board, and its past games. */
#ifndef SCREENS_PROGRESS_PROGRESS_H
#define SCREENS_PROGRESS_PROGRESS_H

#include "app/screen.h"

extern const screen record_screen;

/* Only the rows in sight are laid out, so any number will do. Each sends `opens`, with its index.
 */
void past_list_draw(canvas *surface, column *flow, action_kind opens);

#endif
