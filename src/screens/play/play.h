/* A person plays: against the computer, against a friend, or for practice. */
#ifndef SCREENS_PLAY_PLAY_H
#define SCREENS_PLAY_PLAY_H

#include "app/screen.h"

enum {
    PLAY_OPPONENT = ACTION_OWN, /* the value only tells buttons apart */
    PLAY_SHOW_LINE,             /* or hide it again */
    PLAY_TAKE_BACK,
    PLAY_KEEP_MOVE,
    PLAY_STOP_LOOKING,
    PLAY_DECLINE_LESSON,
    PLAY_CHALLENGE, /* value: the nf_level */
    PLAY_RESIGN,
    PLAY_PAUSE, /* the clock, or resume it */
    PLAY_SET_UP,
    PLAY_REVIEW_SET_UP, /* the position that was set up */
    PLAY_OTHER_PRACTICE,
    PLAY_LEAVE_PRACTICE,
};

extern const screen play_screen;

#endif
