/* The record of one game, and its past games. */
#ifndef SCREENS_PROGRESS_PROGRESS_H
#define SCREENS_PROGRESS_PROGRESS_H

#include "app/screen.h"

enum { PROGRESS_REVIEW = ACTION_OWN /* value: a place in the list of past games */ };

extern const screen progress_screen;

#endif
