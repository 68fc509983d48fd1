/* How good a move is, next to the best one. */
#ifndef COACH_GRADE_H
#define COACH_GRADE_H

#include "coach/analysis.h"

typedef enum move_grade {
    GRADE_BEST,
    GRADE_GOOD,
    GRADE_INACCURACY,
    GRADE_MISTAKE,
    GRADE_BLUNDER,
    GRADE_COUNT
} move_grade;

/* Both take any legal move, and do not search. */
move_grade grade_of(const position_analysis *analysis, nf_move move);
bool grade_is_proved(const position_analysis *analysis, nf_move move);

/* The grade of an estimate that gives up so much of the winning chance, and the loss at which a
 * grade short of a blunder ends. */
move_grade grade_of_loss(float loss);
float grade_limit(move_grade grade);

/* Whether "Try again" should take the move. */
static inline bool grade_is_good(move_grade grade)
{
    return grade <= GRADE_GOOD;
}

/* A stable name for programs, such as "blunder". */
const char *grade_name(move_grade grade);

#endif
