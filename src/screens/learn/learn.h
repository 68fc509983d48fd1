/* The lessons, with the next one first. */
#ifndef SCREENS_LEARN_LEARN_H
#define SCREENS_LEARN_LEARN_H

#include "app/screen.h"

extern const screen learn_screen;

#endif
