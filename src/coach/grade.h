/* How good a move is, next to the best one. */
#ifndef COACH_GRADE_H
#define COACH_GRADE_H

#include "coach/reason.h"

typedef enum move_grade {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT
} move_grade;

/* Chances and verdicts are the mover's. "Before" is what the best move would have kept. */
typedef struct move_judgement {
    move_grade grade;
    bool proved; /* both verdicts are; otherwise the grade rests on an estimate */
    nf_verdict verdict_before;
    nf_verdict verdict_after;
    float chance_before;
    float chance_after;
    move_reason played; /* its merit if it is best or good, else its fault */
    move_reason best;   /* the better move and its line; the same as `played` at GRADE_BEST */
} move_judgement;

/* Both take any legal move, and do not search. */
move_grade grade_of(const position_survey *survey, nf_move move);
move_judgement grade_judge(const position_survey *survey, nf_move move);

/* Whether "Try again" should take the move. */
static inline bool grade_is_sound(move_grade grade)
{
    return grade <= GRADE_GOOD;
}

/* A stable name for programs, such as "blunder". */
const char *grade_name(move_grade grade);

#endif
