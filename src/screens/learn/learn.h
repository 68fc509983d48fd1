/* The lessons, with the next one first. */
#ifndef SCREENS_LEARN_LEARN_H
#define SCREENS_LEARN_LEARN_H

#include "app/screen.h"

enum { LEARN_LESSON = ACTION_OWN /* value: its index; the subject only tells buttons apart */ };

extern const screen learn_screen;

#endif
