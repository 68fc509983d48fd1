/* The screens, a file each, and what lies above them. */
#ifndef UI_SCREENS_H
#define UI_SCREENS_H

#include "ui/canvas.h"

typedef void screen_painter(canvas *surface, rect area);

screen_painter game_screen_draw;
screen_painter record_screen_draw;
screen_painter learn_screen_draw;
screen_painter lesson_screen_draw;
screen_painter puzzle_screen_draw;
screen_painter review_screen_draw;
screen_painter analysis_screen_draw;
screen_painter setup_screen_draw;
screen_painter settings_screen_draw;
screen_painter help_screen_draw;

/* Takes its room from the top of `area`, so that it covers nothing. */
void banner_draw(canvas *surface, rect *area);

void dialog_draw(canvas *surface);

#endif
