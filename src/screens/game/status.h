/* The status, and the line under it that says what to do now. */
#ifndef SCREENS_GAME_STATUS_H
#define SCREENS_GAME_STATUS_H

#include "ui/frame/view.h"

sentence status_title(const view *shown);
sentence status_instruction(const view *shown);

/* Both, after the game's name: "Draw." alone would tell a program of a new result. */
sentence status_summary(const void *state, const view *shown);

#endif
