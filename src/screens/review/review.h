/* Review, which is also the analysis board: a graded game, and the branches that are played off it.
 */
#ifndef SCREENS_REVIEW_REVIEW_H
#define SCREENS_REVIEW_REVIEW_H

#include "app/screen.h"

enum {
    REVIEW_NEXT_FAULT = ACTION_OWN, /* value: -1 or 1 */
    REVIEW_POSE,                    /* value: the number of moves up to the one to show */
    REVIEW_TO_START,
    REVIEW_TO_END,
    REVIEW_REVEAL,
    REVIEW_SHOW_BETTER,
    REVIEW_TRY_AGAIN,
    REVIEW_LESSON, /* value: its index */
    REVIEW_MAIN_LINE,
    REVIEW_PLAY_ON,
    REVIEW_SET_UP,
};

extern const screen review_screen;

/* Both open the moves that are on the board of `line`. If Review already has that game, it is as it
 * was left; otherwise it opens at the last move. */
void review_open_game(app *self, const game *line, opponent against);
void review_open_line(app *self, const game *line); /* one that nobody is known to have played */

#endif
