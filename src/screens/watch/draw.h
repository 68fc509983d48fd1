/* The two looks of Watch. */
#ifndef SCREENS_WATCH_DRAW_H
#define SCREENS_WATCH_DRAW_H

#include "screens/watch/presenter.h"

/* panel.c: the board with its controls. */
void watch_draw_panel(const presenter *show, canvas *surface, rect area);
sentence watch_title(const view *shown);

/* "Game 7 · 2 draws so far" */
sentence watch_tally(const profile *player);

/* A caption's heading and text, the latter in this font. */
void watch_draw_caption(canvas *surface, column *flow, const caption *said, font type);

/* show.c: nothing but the game, for a full screen. */
void watch_draw_show(const presenter *show, canvas *surface, rect area);

#endif
