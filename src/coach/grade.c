#include "coach/grade.h"

/* Each grade ends where a move gives up this much of the winning chance. */
static const float GRADE_LIMITS[GRADE_BLUNDER] = {
    [GRADE_BEST] = 0.005f,
    [GRADE_GOOD] = 0.05f,
    [GRADE_INACCURACY] = 0.10f,
    [GRADE_MISTAKE] = 0.20f,
};

static move_grade grade_by_proof(const move_outlook *best, const move_outlook *played)
{
    if (played->verdict != best->verdict) {
        return played->verdict == NF_PROVED_LOSS ? GRADE_BLUNDER : GRADE_MISTAKE;
    }
    const bool as_quick =
        played->verdict == NF_PROVED_DRAW || played->moves_to_end == best->moves_to_end;
    return as_quick ? GRADE_BEST : GRADE_GOOD;
}

static move_grade grade_by_chance(const move_outlook *best, const move_outlook *played)
{
    /* However small the gap, an estimate does not equal a proved win, nor a proved loss one. */
    const bool outdone = best->verdict == NF_PROVED_WIN || played->verdict == NF_PROVED_LOSS;
    move_grade grade = outdone ? GRADE_GOOD : GRADE_BEST;
    while (grade < GRADE_BLUNDER && best->chance - played->chance >= GRADE_LIMITS[grade]) {
        grade++;
    }
    return grade;
}

bool grade_is_proved(const position_analysis *analysis, nf_move move)
{
    return analysis_verdict(analysis) != NF_UNPROVED &&
           analysis->outlooks[move].verdict != NF_UNPROVED;
}

move_grade grade_of(const position_analysis *analysis, nf_move move)
{
    const move_outlook *best = analysis_best(analysis);
    const move_outlook *played = &analysis->outlooks[move];
    return grade_is_proved(analysis, move) ? grade_by_proof(best, played)
                                           : grade_by_chance(best, played);
}

const char *grade_name(move_grade grade)
{
    static const char *const names[GRADE_COUNT] = {"best", "good", "inaccuracy", "mistake",
                                                   "blunder"};
    return names[grade];
}
