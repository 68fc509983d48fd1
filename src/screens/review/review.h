/* Going through a game while the worker grades it, and trying other lines on the analysis board. */
#ifndef SCREENS_REVIEW_REVIEW_H
#define SCREENS_REVIEW_REVIEW_H

#include "app/screen.h"

enum {
    REVIEW_NEXT_FAULT = ACTION_OWN, /* value: -1 or 1 */
    REVIEW_TURNING_POINT,
    REVIEW_SHOW_BETTER,
    REVIEW_TRY_AGAIN,
    REVIEW_MAIN_LINE,
    REVIEW_ANALYSE,
    REVIEW_PLAY_ON,
    REVIEW_SET_UP,
};

extern const screen review_screen;
extern const screen analysis_screen;

/* The missed wins of one's own game become puzzles. */
void review_begin(app *self, const game *played, bool is_own);

/* The board is as it was left, if this is the game that it was last opened with. */
void analysis_begin(app *self, const game *line);

#endif
