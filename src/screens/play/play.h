/* A person plays: against the computer, against a friend, or for practice. */
#ifndef SCREENS_PLAY_PLAY_H
#define SCREENS_PLAY_PLAY_H

#include "app/screen.h"

enum {
    PLAY_NEXT_LEVEL = ACTION_OWN, /* value: the nf_level, for a new game */
    PLAY_FIRST_LESSON,
    PLAY_STEP_COMPUTER_SIDE, /* value: -1 or 1, through nobody, red and white */
    PLAY_EARLIER_PRACTICE,
    PLAY_LEAVE_PRACTICE,
};

extern const screen play_screen;

#endif
