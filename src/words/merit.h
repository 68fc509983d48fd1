/* What a good move achieves, in words. */
#ifndef WORDS_MERIT_H
#define WORDS_MERIT_H

#include "coach/reason.h"
#include "words/step.h"

/* "d4 takes the centre board and cuts White's left column." It can stand alone as a hint. */
sentence words_merit(const move_reason *merit, audience reader);

/* The one thing that most sets it apart: "f4 takes the centre board." */
sentence words_merit_briefly(const move_reason *merit, audience reader);

/* "Better is d4, which takes the centre board." and what that is proved to reach. The merit is a
 * judgement's `best`. */
sentence words_better(const move_reason *merit, audience reader);

/* What is left to say of that better move after its steps. It may be empty. */
sentence words_better_outcome(const move_reason *merit, audience reader);

/* Whether the move is good only because the result is settled, so that praise would ring false. */
bool words_gives_ground(const move_reason *merit);

#endif
