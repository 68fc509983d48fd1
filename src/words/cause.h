/* A judged move in words: what is at stake, how it is lost, and what the better move does. */
#ifndef WORDS_CAUSE_H
#define WORDS_CAUSE_H

#include "coach/judge.h"
#include "words/merit.h"

enum { MOST_NAMED = 2 };

typedef struct named_stake {
    const char *words[MOST_NAMED]; /* either may be NULL */
} named_stake;

typedef struct explanation {
    sentence title;  /* "g7 throws away the win", or the grade of a sound move */
    sentence why;    /* of a fault, it does not give the better move away */
    sentence better; /* empty for a sound move */
    named_stake named;
} explanation;

explanation words_explain(const move_judgement *judgement, voice told);

/* All of it as one paragraph, which starts with the move. */
sentence words_explain_whole(const move_judgement *judgement, voice told);

/* The words for the board and rows that a reason marks, which are shown in the colour of the marks.
 */
named_stake words_named(const move_reason *reason);

/* "Blunder" */
const char *words_grade(move_grade grade);

/* "You give your opponent a free choice." */
const char *words_habit(cause_kind kind);

#endif
