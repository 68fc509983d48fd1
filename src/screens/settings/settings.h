/* The settings, the transfer code, and the reset. */
#ifndef SCREENS_SETTINGS_SETTINGS_H
#define SCREENS_SETTINGS_SETTINGS_H

#include "app/screen.h"

enum { SETTINGS_COPY_CODE = ACTION_OWN, SETTINGS_SAVE_CODE, SETTINGS_RESET };

extern const screen settings_screen;

#endif
