/* All that the coach has to say of one move: its grade, and the reason, with its tests done. */
#ifndef COACH_REVIEW_JUDGE_H
#define COACH_REVIEW_JUDGE_H

#include "coach/grade.h"
#include "coach/review/cause.h"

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
    cause_kind cause;   /* of a fault */
} move_judgement;

/* What the analysis alone says of a legal move. It does not search, so no cause is tested. */
move_judgement grade_judge(const position_analysis *analysis, nf_move move);

/* The rest search, for a fraction of a second. budget_open explains `limits`. */

/* Analyses the position, and deeper if the move looks poor. `next` is the analysis of the position
 * after the move, whose proof carries back, or NULL. */
nf_status judge_analyse(const coach_budget *budget, const nf_position *position, nf_move move,
                        const position_analysis *next, position_analysis *analysis);

/* Tests the reason of a move in an analysed position. */
nf_status judge_explain(const coach_budget *budget, const position_analysis *analysis, nf_move move,
                        move_judgement *judgement);

/* Both of those; but a move that is graded better than `worth_explaining` is left untested. */
nf_status judge_move(nf_engine *engine, const nf_position *position, nf_move move,
                     move_grade worth_explaining, const nf_limits *limits,
                     move_judgement *judgement);

/* nf_engine_hint's move within `limits`, and then its reason. */
nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint);

#endif
