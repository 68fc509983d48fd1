/* Settings, and the ways in and out for records and games. */
#ifndef SCREENS_SETTINGS_SETTINGS_H
#define SCREENS_SETTINGS_SETTINGS_H

#include "app/screen.h"

enum { SETTINGS_COPY_CODE = ACTION_OWN, SETTINGS_SAVE_CODE };

extern const screen settings_screen;

#endif
