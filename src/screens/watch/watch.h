/* The computer against itself. */
#ifndef SCREENS_WATCH_WATCH_H
#define SCREENS_WATCH_WATCH_H

#include "app/screen.h"

enum { WATCH_PAUSE = ACTION_OWN, WATCH_TAKE_OVER, WATCH_LEVEL /* value: the colour */ };

extern const screen watch_screen;

#endif
