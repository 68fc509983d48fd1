/* How the player is doing in one game: rating, record, skills and past games. */
#ifndef SCREENS_PROGRESS_PROGRESS_H
#define SCREENS_PROGRESS_PROGRESS_H

#include "app/screen.h"

enum {
    PROGRESS_REVIEW = ACTION_OWN, /* value: a place in the list of past games */
    PROGRESS_LESSON,              /* value: its index. The subject only tells buttons apart */
    PROGRESS_PRACTISE,            /* value: the skill_kind */
};

extern const screen progress_screen;

#endif
