/* A poor move in words: a headline, its steps (see step.h), what comes of them, and the better move
 * (see merit.h). Only the last gives the better move away. */
#ifndef WORDS_EXPLANATION_H
#define WORDS_EXPLANATION_H

#include "coach/review/judge.h"
#include "words/merit.h"

/* "g7 throws away the win" */
sentence words_headline(const move_judgement *judgement);

/* What is said before the steps: what a deep mistake leaves undone, and the row of a proved win in
 * Ultimate that is short or lacks only one board. */
sentence words_aim(const move_judgement *judgement, audience reader);

/* What is said after the last step. It is empty if the steps say it all. */
sentence words_outcome(const move_judgement *judgement, audience reader);

/* All that there is to say of any move, which may be too long for one sentence's room. */
typedef struct explanation {
    uint32_t count;
    sentence parts[MOST_STEPS + 3];
} explanation;

explanation words_explain(const move_judgement *judgement, audience reader);

/* "Blunder" */
const char *words_grade(move_grade grade);

#endif
