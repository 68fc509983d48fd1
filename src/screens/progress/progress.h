/* How the player is doing in one game: rating, record, skills and past games. */
#ifndef SCREENS_PROGRESS_PROGRESS_H
#define SCREENS_PROGRESS_PROGRESS_H

#include "app/screen.h"

enum {
    PROGRESS_REVIEW = ACTION_OWN, /* value: a place in the list of past games */
    PROGRESS_PRACTISE,            /* value: the skill_kind */
};

extern const screen progress_screen;

/* The parts that have files of their own. */
column_painter skills_draw; /* of a profile */
void past_games_draw(canvas *surface, column *flow);

#endif
