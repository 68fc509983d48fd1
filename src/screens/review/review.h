/* Review is two screens that take each other's place. The guided one has a summary, a few moments
 * and an end. All moves is the analysis board: the graded game, and the branches played off it. */
#ifndef SCREENS_REVIEW_REVIEW_H
#define SCREENS_REVIEW_REVIEW_H

#include "app/screen.h"

enum {
    /* On both. */
    REVIEW_SUMMARY = ACTION_OWN,

    /* On the guided one. */
    REVIEW_ALL_MOVES,
    REVIEW_MOMENT, /* value: its place among them, or their count for the end. The subject only
                    * tells buttons apart */
    REVIEW_SIDE,   /* value: the nf_side whose moments are wanted */
    REVIEW_BEST_MOVE,
    REVIEW_TRY,
    REVIEW_REVEAL,
    REVIEW_REPLAY, /* the mistake's own steps */
    REVIEW_PLAY_OUT,
    REVIEW_TAKE_BACK,
    REVIEW_LESSON, /* value: its index */
    REVIEW_NEXT_GAME,

    /* On the analysis board. */
    REVIEW_NEXT_FAULT, /* value: -1 or 1 */
    REVIEW_TO_START,
    REVIEW_TO_END,
    REVIEW_SHOW_WHY,
    REVIEW_SHOW_BETTER,
    REVIEW_MAIN_LINE,
    REVIEW_PLAY_ON,
    REVIEW_SET_UP,
};

extern const screen review_screen;
extern const screen analysis_screen;

/* Each opens the moves that are on the board of `line`. The first starts on the summary, unless
 * there are no moves to sum up. */
void review_open_game(app *self, const game *line, opponent against);

/* These open the analysis board: after so many moves, or else as it was left if it has that game
 * already. The second is for a game that nobody is known to have played. */
void review_open_move(app *self, const game *line, opponent against, int32_t move_count);
void review_open_line(app *self, const game *line);

#endif
