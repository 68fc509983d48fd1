/* Review, which is also the analysis board: a graded game, and the branches that are played off it.
 */
#ifndef SCREENS_REVIEW_REVIEW_H
#define SCREENS_REVIEW_REVIEW_H

#include "screens/review/findings.h"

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

/* Both find it as it was left, if this is the game that it has. Otherwise it opens at the end. */
void review_open_findings(app *self, const findings *found);
void review_open_line(app *self, const game *line);

#endif
