#include "coach/review/skills.h"

/* Whether some moves make the slip, and even the best of those is poor. */
static bool is_worth_avoiding(const position_analysis *analysis, move_test *slip)
{
    const nf_move best = analysis_best_that(slip, analysis);
    return best != NF_NO_MOVE && !grade_is_good(grade_of_loss(analysis_loss(analysis, best)));
}

static skill_count count_move(const position_analysis *analysis, const move_judgement *judgement,
                              skill_kind skill)
{
    const nf_position *position = &analysis->position;
    bool is_chance;
    bool is_taken = grade_is_good(judgement->grade);
    if (skill == SKILL_FINISHES) {
        is_chance =
            judgement->verdict_before == NF_PROVED_WIN && judgement->best.moves <= SHORT_WIN_MOVES;
    } else if (skill == SKILL_USES_CHOICE) {
        is_chance = position_target(position) == NF_ANY_BOARD && position_piece_count(position) > 0;
    } else {
        move_test *slip = skill == SKILL_KEEPS_BOARDS ? move_gives_board : move_gives_free_choice;
        is_chance = nf_position_game(position) == NF_ULTIMATE && is_worth_avoiding(analysis, slip);
        is_taken = !slip(position, judgement->played.move);
    }
    is_chance &= judge_could_go_wrong(judgement);
    return (skill_count){is_chance && is_taken, is_chance};
}

skill_count review_skill(const game_review *review, nf_side side, skill_kind skill)
{
    skill_count total = {0};
    for (uint32_t index = 0; index < review->move_count; index++) {
        if (review_has(review, index) && review_mover(review, index) == side) {
            const skill_count one =
                count_move(&review->analyses[index], &review->judgements[index], skill);
            total.taken += one.taken;
            total.chances += one.chances;
        }
    }
    return total;
}
