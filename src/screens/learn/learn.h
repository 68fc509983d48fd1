/* The way in to lessons, puzzles, past games and the analysis board. */
#ifndef SCREENS_LEARN_LEARN_H
#define SCREENS_LEARN_LEARN_H

#include "app/screen.h"

enum {
    LEARN_TAB = ACTION_OWN, /* value: the learn_tab */
    LEARN_LESSON,           /* value: its index */
    LEARN_PUZZLE,           /* subject: the puzzle_source; value: its index there */
    LEARN_REVIEW_PAST,      /* value: its place in the list */
    LEARN_ANALYSE,
    LEARN_SET_UP,
};

typedef enum learn_tab { TAB_LESSONS, TAB_PUZZLES, TAB_PAST_GAMES, TAB_ANALYSIS } learn_tab;

extern const screen learn_screen;

#endif
