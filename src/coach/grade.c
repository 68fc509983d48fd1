#include "coach/grade.h"

/* Each grade ends where a move gives up this much of the winning chance. */
static const float GRADE_LIMITS[GRADE_BLUNDER] = {
    [GRADE_BEST] = 0.005f,
    [GRADE_GOOD] = 0.05f,
    [GRADE_INACCURACY] = 0.10f,
    [GRADE_MISTAKE] = 0.20f,
};

move_grade grade_of_loss(float loss)
{
    move_grade grade = GRADE_BEST;
    while (grade < GRADE_BLUNDER && loss >= GRADE_LIMITS[grade]) {
        grade++;
    }
    return grade;
}

/* In Ultimate a win that becomes a draw stands beside estimates on one graph, where it is a fall of
 * 50 points. Classic has no estimates, so it can keep the worst grade for a loss. */
static move_grade grade_by_proof(nf_game game, const move_outlook *best, const move_outlook *played)
{
    if (played->verdict != best->verdict) {
        return game == NF_CLASSIC && played->verdict == NF_PROVED_DRAW ? GRADE_MISTAKE
                                                                       : GRADE_BLUNDER;
    }
    const bool as_quick =
        played->verdict == NF_PROVED_DRAW || played->moves_to_end == best->moves_to_end;
    return as_quick ? GRADE_BEST : GRADE_GOOD;
}

static move_grade grade_by_chance(const move_outlook *best, const move_outlook *played)
{
    /* However small the gap, an estimate does not equal a proved win, nor a proved loss one. */
    const bool outdone = best->verdict == NF_PROVED_WIN || played->verdict == NF_PROVED_LOSS;
    const move_grade grade = grade_of_loss(best->chance - played->chance);
    return outdone && grade == GRADE_BEST ? GRADE_GOOD : grade;
}

bool grade_is_proved(const position_analysis *analysis, nf_move move)
{
    return analysis_verdict(analysis) != NF_UNPROVED &&
           analysis->outlooks[move].verdict != NF_UNPROVED;
}

/* Two rules of common sense come on top of the figures: nobody loses a game by the first move, and
 * a lost game is still worth defending, since the other side may not find the win. */
move_grade grade_of(const position_analysis *analysis, nf_move move)
{
    const nf_position *position = &analysis->position;
    const move_outlook *best = analysis_best(analysis);
    const move_outlook *played = &analysis->outlooks[move];
    const move_grade grade = grade_is_proved(analysis, move)
                                 ? grade_by_proof(nf_position_game(position), best, played)
                                 : grade_by_chance(best, played);
    if (grade > GRADE_INACCURACY && position_piece_count(position) == 0) {
        return GRADE_INACCURACY;
    }
    const bool gives_up = grade_is_good(grade) && played->verdict == NF_PROVED_LOSS &&
                          move_gives_game(position, move) &&
                          !move_gives_game(position, analysis->best.moves[0]);
    return gives_up ? GRADE_INACCURACY : grade;
}

float grade_limit(move_grade grade)
{
    return GRADE_LIMITS[grade];
}

const char *grade_name(move_grade grade)
{
    static const char *const names[GRADE_COUNT] = {"best", "good", "inaccuracy", "mistake",
                                                   "blunder"};
    return names[grade];
}
