/* Help: a row of topics, and a page that scrolls. */
#ifndef SCREENS_HELP_HELP_H
#define SCREENS_HELP_HELP_H

#include "app/screen.h"

enum { HELP_TOPIC = ACTION_OWN /* value: the help_topic */ };

extern const screen help_screen;

#endif
