/* The screens, a file each, and what lies above them. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/canvas.h"

/* Every screen takes the game screen's scale, so that text keeps its size between them. */
void game_screen_choose_scale(canvas *surface, rect area);

void game_screen_draw(canvas *surface, rect area);
void record_screen_draw(canvas *surface, rect area);
void settings_screen_draw(canvas *surface, rect area);
void help_screen_draw(canvas *surface, rect area);

/* Takes its room from the top of `area`, so that it covers nothing. */
void banner_draw(canvas *surface, rect *area);

void dialog_draw(canvas *surface);

#endif
