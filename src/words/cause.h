/* A judged move in words: what is at stake, how it is lost, and what the better move does. */
#ifndef WORDS_CAUSE_H
#define WORDS_CAUSE_H

#include "coach/review/judge.h"
#include "words/merit.h"

typedef struct explanation {
    sentence title;  /* "g7 throws away the win", or the grade of a good move */
    sentence why;    /* of a fault, it does not give the better move away */
    sentence better; /* empty for a good move */
} explanation;

explanation words_explain(const move_judgement *judgement, audience reader);

/* All of it as one paragraph, which starts with the move. */
sentence words_explain_whole(const move_judgement *judgement, audience reader);

/* "Blunder" */
const char *words_grade(move_grade grade);

/* "You give your opponent a free choice." */
const char *words_habit(cause_kind kind);

#endif
