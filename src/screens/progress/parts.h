/* The parts of Progress that have files of their own. */
#ifndef SCREENS_PROGRESS_PARTS_H
#define SCREENS_PROGRESS_PARTS_H

#include "screens/progress/progress.h"

/* "What costs you most", in the card that fills `area`. */
void habit_draw(canvas *surface, rect area, column *inside);

void past_games_draw(canvas *surface, column *flow);

#endif
