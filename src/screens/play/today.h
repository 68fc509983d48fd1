/* A small plan for the day, beside an empty board: the daily puzzle, a few of the player's own
 * mistakes, and a level to beat. A newcomer is offered the rules in its place. */
#ifndef SCREENS_PLAY_TODAY_H
#define SCREENS_PLAY_TODAY_H

#include "app/screen.h"

bool today_is_on_show(const profile *player);
void today_draw(canvas *surface, column *flow);

/* False for an action that is not one of its own. */
bool today_perform(app *self, action wanted);

#endif
