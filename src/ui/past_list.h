#ifndef UI_PAST_LIST_H
#define UI_PAST_LIST_H

#include "ui/canvas.h"

/* The past games of the game on show. Only the rows in sight are laid out, so any number will do.
 */
void past_list_draw(canvas *surface, column *flow);

#endif
