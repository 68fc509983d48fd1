#ifndef SCREENS_PROGRESS_PAST_GAMES_H
#define SCREENS_PROGRESS_PAST_GAMES_H

#include "ui/frame/canvas.h"

/* Only the rows in sight are laid out, so any number will do. Each card sends `opens`, with its
 * index. */
void past_games_draw(canvas *surface, column *flow, action_kind opens);

#endif
