/* Taking a lesson. A wrong move is played out to show why it is wrong, and the step asks again. */
#ifndef SCREENS_LESSON_LESSON_H
#define SCREENS_LESSON_LESSON_H

#include "app/screen.h"

enum { LESSON_TRY_AGAIN = ACTION_OWN };

extern const screen lesson_screen;

void lesson_open(app *self, nf_game kind, uint32_t index);

/* The first lesson of the player's game that is not done, or else the count of them. */
uint32_t lesson_next(const profile *player);

#endif
