/* A game that the worker grades, a move at a time. The result and the review both show this. */
#ifndef SCREENS_REVIEW_FINDINGS_H
#define SCREENS_REVIEW_FINDINGS_H

#include "app/screen.h"

typedef struct findings {
    game played;   /* its `starter` tells the colours */
    seat seats[2]; /* by side */
    bool is_own;   /* so its mistakes become puzzles */
    bool failed;
    game_review review;
} findings;

/* Of the moves that are on its board. Without `seats`, it is a game between two strangers. */
void findings_begin(findings *found, const game *line, const seat seats[2], bool is_own);
bool findings_are_of(const findings *found, const game *line);

/* "You" is the person who played the computer, if one did. */
audience findings_audience(const findings *found);

job findings_job(const findings *found);
void findings_take(findings *found, app *self, const job_answer *answer);

#endif
