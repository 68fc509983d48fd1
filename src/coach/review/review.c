#include "coach/review/review.h"

#include "coach/facts.h"

#include <string.h>

/* A move scores 100, less this for each point of the chance that it gives up: a blunder scores 0.
 */
enum { ACCURACY_PER_POINT = 5 };

nf_status review_open(game_review *review, const nf_position *start, const nf_move moves[],
                      size_t move_count)
{
    memset(review, 0, sizeof *review);
    nf_position position = *start;
    for (size_t index = 0; index < move_count; index++) {
        const nf_position before = position;
        /* No game has more than NF_MAX_MOVES legal moves, so this also guards the arrays. */
        const nf_status status = nf_position_play(&position, moves[index]);
        if (status != NF_OK) {
            return status;
        }
        review->analyses[index].position = before;
        review->moves[index] = moves[index];
    }
    review->move_count = review->first_ready = (uint32_t)move_count;
    return NF_OK;
}

nf_status review_step(game_review *review, nf_engine *engine, const nf_limits *limits)
{
    if (review_is_done(review)) {
        return NF_OK;
    }
    const coach_budget budget = budget_open(engine, limits);
    const uint32_t index = review->first_ready - 1;
    const nf_move move = review->moves[index];
    const position_analysis *next =
        review_has(review, index + 1) ? &review->analyses[index + 1] : NULL;
    position_analysis analysis;
    move_judgement judgement;
    nf_status status =
        judge_analyse(&budget, &review->analyses[index].position, move, next, &analysis);
    if (status == NF_OK) {
        status = judge_explain(&budget, &analysis, move, &judgement);
    }
    if (status == NF_OK && !budget_is_stopped(&budget)) {
        review->analyses[index] = analysis;
        review->judgements[index] = judgement;
        review->first_ready = index;
    }
    return status;
}

static const move_outlook *played(const game_review *review, uint32_t index)
{
    return &review->analyses[index].outlooks[review->moves[index]];
}

static nf_side mover_of(const game_review *review, uint32_t index)
{
    return nf_position_mover(&review->analyses[index].position);
}

graph_point review_point(const game_review *review, uint32_t moves_played)
{
    const uint32_t index = moves_played > 0 ? moves_played - 1 : 0;
    if (!review_has(review, index)) {
        return (graph_point){.known = false};
    }
    const position_analysis *analysis = &review->analyses[index];
    const move_outlook *outlook =
        moves_played > 0 ? played(review, index) : analysis_best(analysis);
    const nf_verdict verdict = moves_played > 0 ? outlook->verdict : analysis_verdict(analysis);
    return (graph_point){
        .known = true,
        .proved = verdict != NF_UNPROVED,
        .chance = mover_of(review, index) == NF_FIRST ? outlook->chance : 1 - outlook->chance,
    };
}

static bool changes_result(const game_review *review, uint32_t index)
{
    const nf_verdict before = analysis_verdict(&review->analyses[index]);
    const nf_verdict after = played(review, index)->verdict;
    return before != NF_UNPROVED && after != NF_UNPROVED && before != after;
}

static nf_side winner_of(const game_review *review)
{
    const uint32_t last = review->move_count - 1;
    return move_wins_game(&review->analyses[last].position, review->moves[last])
               ? mover_of(review, last)
               : NF_NOBODY;
}

bool review_turning_point(const game_review *review, uint32_t *index)
{
    if (!review_is_done(review)) {
        return false;
    }
    float highest_cost = 0;
    for (uint32_t at = review->move_count; at-- > 0;) {
        if (review_grade(review, at) < GRADE_MISTAKE || mover_of(review, at) == winner_of(review)) {
            continue;
        }
        if (changes_result(review, at)) {
            *index = at;
            return true;
        }
        const float cost =
            analysis_best(&review->analyses[at])->chance - played(review, at)->chance;
        if (cost > highest_cost) {
            highest_cost = cost;
            *index = at;
        }
    }
    return highest_cost > 0;
}

/* Forced moves and a hopeless defence would flatter any player. */
static bool could_go_wrong(const position_analysis *analysis)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(&analysis->position, moves);
    for (size_t index = 0; index < count; index++) {
        if (!grade_is_good(grade_of(analysis, moves[index]))) {
            return true;
        }
    }
    return false;
}

side_summary review_summary(const game_review *review, nf_side side)
{
    side_summary summary = {0};
    int32_t total = 0;
    int32_t counted = 0;
    for (uint32_t index = review->first_ready; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        if (mover_of(review, index) != side || !could_go_wrong(&review->analyses[index])) {
            continue;
        }
        const float lost = judgement->chance_before - judgement->chance_after;
        total += clamp(100 - (int32_t)(100 * ACCURACY_PER_POINT * lost), 0, 100);
        counted++;
        if (judgement->grade >= GRADE_MISTAKE) {
            summary.mistakes++;
            summary.causes[judgement->cause]++;
        }
    }
    summary.accuracy = (uint8_t)(counted > 0 ? (total + counted / 2) / counted : 100);
    return summary;
}
