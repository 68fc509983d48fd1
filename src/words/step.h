/* The events of a step, in words. */
#ifndef WORDS_STEP_H
#define WORDS_STEP_H

#include "coach/step.h"
#include "words/wording.h"

/* "White plays b3, which takes the top left board and cuts your falling diagonal." */
sentence words_step(const coach_step *step, audience reader);

/* The verb phrase of that: "takes the top left board". It is empty only for a plain move of
 * Classic. */
sentence words_events(const coach_step *step, audience reader);

/* "More open lines run through the centre board than through the top board." It may be empty. */
sentence words_stake(const board_stake *stake, audience reader);

#endif
