/* Taking a lesson. A wrong move is not played: the step says why, and asks again. */
#ifndef SCREENS_LESSON_LESSON_H
#define SCREENS_LESSON_LESSON_H

#include "app/screen.h"

enum { LESSON_TRY_AGAIN = ACTION_OWN };

extern const screen lesson_screen;

void lesson_open(app *self, nf_game kind, uint32_t index);

#endif
