/* The opponent sheet's tab for playing a friend, here or on their own device. */
#ifndef SCREENS_FRIENDS_FRIENDS_H
#define SCREENS_FRIENDS_FRIENDS_H

#include "app/screen.h"

/* The sheet's own numbers end before these. */
enum {
    FRIENDS_WAY = ACTION_OWN + 16, /* value: the opponent */
    FRIENDS_CLOCK,                 /* value: its seconds; subject: its increment */
};

void friends_draw(canvas *surface, column *flow);
bool friends_perform(app *self, action wanted);

#endif
