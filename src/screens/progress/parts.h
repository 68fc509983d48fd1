/* The parts of Progress that have files of their own. */
#ifndef SCREENS_PROGRESS_PARTS_H
#define SCREENS_PROGRESS_PARTS_H

#include "screens/progress/progress.h"

void skills_draw(canvas *surface, column *inside);
void past_games_draw(canvas *surface, column *flow);

#endif
