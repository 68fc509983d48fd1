#include "coach/review.h"

#include "base/clock.h"
#include "base/common.h"
#include "coach/facts.h"

#include <string.h>

enum { WHOLE_GAME_MS = 4000, LEAST_STEP_MS = 20, MOST_STEP_MS = 150 };
enum { SECOND_LOOK = 6 }; /* times as long as the first */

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
        review->surveys[index].position = before;
        review->moves[index] = moves[index];
    }
    review->move_count = review->first_ready = (uint32_t)move_count;
    return NF_OK;
}

/* Endings are proved early, and leave their time to the moves before them. */
static uint32_t step_time_ms(const game_review *review)
{
    const int32_t left = WHOLE_GAME_MS - (int32_t)review->spent_ms;
    return (uint32_t)clamp(left / (int32_t)review->first_ready, LEAST_STEP_MS, MOST_STEP_MS);
}

static void carry_proof_back(position_survey *survey, nf_move move, const position_survey *next)
{
    const nf_verdict verdict = survey_verdict(next);
    if (verdict == NF_UNPROVED) {
        return;
    }
    const move_outlook *reply = survey_best(next);
    nf_report report = {
        .move = move,
        .verdict = (nf_verdict)(NF_PROVED_LOSS + NF_PROVED_WIN - verdict),
        .moves_to_end = verdict == NF_PROVED_DRAW ? 0 : reply->moves_to_end + 1u,
        .chance = 1 - reply->chance,
        .line_length = next->best.length + 1u,
        .line = {move},
    };
    memcpy(report.line + 1, next->best.moves, next->best.length);
    survey_learn(survey, &report);
}

static nf_status survey_move(const game_review *review, uint32_t index, nf_engine *engine,
                             const nf_limits *limits, position_survey *survey)
{
    const nf_status status = survey_make(engine, &review->surveys[index].position, limits, survey);
    if (status == NF_OK && review_has(review, index + 1)) {
        carry_proof_back(survey, review->moves[index], &review->surveys[index + 1]);
    }
    return status;
}

/* The turning point is most often just where the proofs give out, so time is best spent there. */
static bool deserves_second_look(const game_review *review, uint32_t index,
                                 const position_survey *survey)
{
    return review_has(review, index + 1) &&
           survey_verdict(&review->surveys[index + 1]) != NF_UNPROVED &&
           survey_verdict(survey) == NF_UNPROVED;
}

nf_status review_step(game_review *review, nf_engine *engine, const nf_limits *limits)
{
    if (review_is_done(review)) {
        return NF_OK;
    }
    const uint64_t start_ms = clock_milliseconds();
    const uint32_t index = review->first_ready - 1;
    const bool short_of_time = !limits_are_set(limits) && review->spent_ms > WHOLE_GAME_MS / 2;
    nf_limits own = limits_or_time(limits, step_time_ms(review));
    position_survey survey;
    nf_status status = survey_move(review, index, engine, &own, &survey);
    if (status == NF_OK && !short_of_time && deserves_second_look(review, index, &survey)) {
        own.time_ms =
            own.time_ms < UINT32_MAX / SECOND_LOOK ? own.time_ms * SECOND_LOOK : UINT32_MAX;
        own.nodes = own.nodes < UINT64_MAX / SECOND_LOOK ? own.nodes * SECOND_LOOK : UINT64_MAX;
        status = survey_move(review, index, engine, &own, &survey);
    }
    if (status != NF_OK || (own.should_stop != NULL && own.should_stop(own.context))) {
        return status;
    }
    review->surveys[index] = survey;
    review->first_ready = index;
    review->spent_ms += (uint32_t)(clock_milliseconds() - start_ms);
    return NF_OK;
}

static const move_outlook *played(const game_review *review, uint32_t index)
{
    return &review->surveys[index].outlooks[review->moves[index]];
}

static nf_side mover_of(const game_review *review, uint32_t index)
{
    return nf_position_mover(&review->surveys[index].position);
}

graph_point review_point(const game_review *review, uint32_t moves_played)
{
    const uint32_t index = moves_played > 0 ? moves_played - 1 : 0;
    if (!review_has(review, index)) {
        return (graph_point){.known = false};
    }
    const position_survey *survey = &review->surveys[index];
    const move_outlook *outlook = moves_played > 0 ? played(review, index) : survey_best(survey);
    const nf_verdict verdict = moves_played > 0 ? outlook->verdict : survey_verdict(survey);
    return (graph_point){
        .known = true,
        .proved = verdict != NF_UNPROVED,
        .chance = mover_of(review, index) == NF_FIRST ? outlook->chance : 1 - outlook->chance,
    };
}

static bool changes_result(const game_review *review, uint32_t index)
{
    const nf_verdict before = survey_verdict(&review->surveys[index]);
    const nf_verdict after = played(review, index)->verdict;
    return before != NF_UNPROVED && after != NF_UNPROVED && before != after;
}

static nf_side winner_of(const game_review *review)
{
    const uint32_t last = review->move_count - 1;
    return move_wins_game(&review->surveys[last].position, review->moves[last])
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
        const float cost = survey_best(&review->surveys[at])->chance - played(review, at)->chance;
        if (cost > highest_cost) {
            highest_cost = cost;
            *index = at;
        }
    }
    return highest_cost > 0;
}
