/* All that the coach has to say of one move: its grade, and the reason, with its tests done. */
#ifndef COACH_REVIEW_JUDGE_H
#define COACH_REVIEW_JUDGE_H

#include "coach/budget.h"
#include "coach/grade.h"
#include "coach/reason.h"

/* Chances and verdicts are the mover's. "Before" is what the best move would have kept. */
typedef struct move_judgement {
    move_grade grade;
    bool proved; /* both verdicts are; otherwise the grade rests on an estimate */
    nf_verdict verdict_before;
    nf_verdict verdict_after;
    float chance_before;
    float chance_after;
    uint8_t sound_moves; /* how many of the legal moves are best or good */
    move_reason played;  /* its merit if it is best or good, else its fault */
    move_reason best;    /* the better move and its line; the same as `played` at GRADE_BEST */

    /* Only a review knows these. */
    bool went_unpunished; /* the reply in the game gave back half of the loss */
    bool is_teachable;    /* it may be a moment: see moments.h */
} move_judgement;

/* What the analysis alone says of a legal move. It needs no engine, so no cause is tested. */
move_judgement grade_judge(const position_analysis *analysis, nf_move move);

/* Whether judge_explain has anything to add to it. */
bool judge_has_more(const move_judgement *judgement);

/* The rest search, for a fraction of a second. budget_open explains `limits`. Where they take
 * `next`, it is the settled analysis of the position after the move, or NULL. Those that take a
 * budget leave any failure there. */

/* Analyses the position, and deeper if the move looks poor. */
void judge_analyse(coach_budget *budget, const nf_position *position, nf_move move,
                   position_analysis *analysis);

/* Makes the move's grade final: backs up what `next` knows, and confirms or proves what that
 * changes. */
void judge_settle(coach_budget *budget, position_analysis *analysis, nf_move move,
                  const position_analysis *next);

/* Tests the reason of a move in an analysed position. */
move_judgement judge_explain(coach_budget *budget, const position_analysis *analysis, nf_move move,
                             const position_analysis *next);

/* All three; but a move that is graded better than `worth_explaining` is left untested. */
nf_status judge_move(nf_engine *engine, const nf_position *position, nf_move move,
                     move_grade worth_explaining, const nf_limits *limits,
                     move_judgement *judgement);

/* nf_engine_hint's move within `limits`, and then its reason. */
nf_status reason_hint(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      move_reason *hint);

/* Accuracy and skills count only such moves. It is false where every move is sound, and in a
 * hopeless defence. */
static inline bool judge_could_go_wrong(const move_judgement *judgement)
{
    return judgement->sound_moves < judgement->played.choices &&
           judgement->chance_before >= grade_limit(GRADE_GOOD);
}

/* The solver's move in a position that a player plays out. */
nf_status judge_reply(nf_engine *engine, const nf_position *position, const nf_limits *limits,
                      nf_report *reply);

#endif
