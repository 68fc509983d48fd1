#include "coach/review/moments.h"

#include <ninefold/rating.h>

#include <string.h>

/* Even match, so far above the player, must find a sound move in so many of its seeded tries. The
 * ceiling keeps the tries quick. */
enum { RATING_AHEAD = 300, RATING_CEILING = 2000, TRIES = 8, SUCCESSES = 2 };

/* With less of a chance than this, a game is as good as lost. */
static const float FIGHTING_CHANCE = 0.25f;

/* A beginner can choose the better move only if it allows less than the mistake does, or as much in
 * a board that is seen to matter less. A count of lines does not show why a long win is lost. */
static bool looks_better(const move_reason *better, const move_reason *fault)
{
    const nf_position after = position_after_move(&better->position, better->move);
    const nf_move reply = strongest_move(&after);
    const move_effect harm =
        fault->omission == OMITS_NOTHING ? reason_last_effect(fault) : EFFECT_TAKE;
    const stake_kind too_little = fault->objective.row != NO_ROW ? STAKE_ROWS : STAKE_NONE;
    return better->same_reply == NF_NO_MOVE &&
           (better->step_count > 1 || reply == NF_NO_MOVE || effect_of(&after, reply) < harm ||
            better->difference.kind > too_little);
}

/* Some true causes teach a beginner little: a missed block or two in a row, a free choice that
 * nothing follows, and a lesser event in a board that only lies on a line more than another. Where
 * a long win is at stake, only a board that is given away, or that the win needed, shows how. */
static bool is_plain_to_see(const move_judgement *judgement)
{
    const move_reason *fault = &judgement->played;
    const move_reason *better = &judgement->best;
    const uint8_t board = fault->objective.board;
    const bool misses_board = fault->cause == CAUSE_MISSED_BOARD;
    if (nf_position_game(&fault->position) == NF_CLASSIC || fault->cause == CAUSE_MISSED_WIN) {
        return true;
    }
    if (!cause_is_tested(fault->cause) || board == NOWHERE ||
        (fault->omission != OMITS_NOTHING && !misses_board) || !looks_better(better, fault)) {
        return false;
    }
    if (!misses_board && reason_last_effect(fault) == EFFECT_TAKE) {
        return true;
    }
    if (fault->objective.row != NO_ROW) {
        return misses_board && fault->objective.row_side == fault->mover &&
               row_has(fault->objective.row, board);
    }
    return misses_board || (better->price == NF_NO_MOVE &&
                            (board == CENTRE || better->difference.kind != STAKE_ROWS));
}

bool moment_is_teachable(coach_budget *budget, const position_analysis *analysis, uint32_t rating,
                         const move_judgement *judgement)
{
    if (judgement->grade < GRADE_MISTAKE || judgement->chance_before < FIGHTING_CHANCE ||
        !is_plain_to_see(judgement)) {
        return false;
    }
    const uint32_t stronger =
        (uint32_t)clamp((int32_t)rating + RATING_AHEAD, NF_LOWEST_RATING, RATING_CEILING);
    uint32_t found = nf_position_game(&analysis->position) == NF_CLASSIC ? SUCCESSES : 0;
    nf_limits limits = budget->analysis;
    for (limits.seed = 0; limits.seed < TRIES && found < SUCCESSES; limits.seed++) {
        nf_report report;
        const nf_status status =
            nf_engine_choose_rated(budget->engine, &analysis->position, stronger, &limits, &report);
        found += budget_check(budget, status) && grade_is_good(grade_of(analysis, report.move));
    }
    return found == SUCCESSES;
}

static float cost_of(const game_review *review, uint32_t index)
{
    return analysis_loss(&review->analyses[index], review->moves[index]);
}

static float final_chance(const game_review *review, nf_side side)
{
    return review_chance(review, review->move_count, side);
}

/* The last move that is proved to have changed the result, or else the costliest. A loser who made
 * no mistake still lost somewhere, so there an inaccuracy will do. */
static bool find_turning_point(const game_review *review, nf_side side, uint32_t *index)
{
    const move_grade least =
        final_chance(review, side) < FIGHTING_CHANCE ? GRADE_INACCURACY : GRADE_MISTAKE;
    float highest = 0;
    for (uint32_t at = review->move_count; at-- > 0;) {
        const move_judgement *judgement = &review->judgements[at];
        if (review_mover(review, at) != side || judgement->grade < least) {
            continue;
        }
        if (judgement->proved && judgement->verdict_before != judgement->verdict_after) {
            *index = at;
            return true;
        }
        if (cost_of(review, at) > highest) {
            highest = cost_of(review, at);
            *index = at;
        }
    }
    return highest > 0;
}

static bool find_costliest(const game_review *review, nf_side side, uint32_t causes_taught,
                           uint32_t *index)
{
    float highest = 0;
    for (uint32_t at = 0; at < review->move_count; at++) {
        const move_judgement *judgement = &review->judgements[at];
        if (review_mover(review, at) == side && judgement->is_teachable &&
            (causes_taught >> judgement->played.cause & 1) == 0 && cost_of(review, at) >= highest) {
            highest = cost_of(review, at);
            *index = at;
        }
    }
    return highest > 0;
}

/* Keeps the list in the order of the game, and returns the place that the move takes. */
static uint8_t insert_moment(moment_list *list, uint32_t index)
{
    uint8_t place = list->count++;
    for (; place > 0 && list->moves[place - 1] > index; place--) {
        list->moves[place] = list->moves[place - 1];
    }
    list->moves[place] = (uint8_t)index;
    list->key = (uint8_t)(list->key + (list->count > 1 && place <= list->key));
    return place;
}

/* Whether the moments leave it unsaid where this side let the game go. */
static bool lacks_turning_point(const game_review *review, nf_side side, const moment_list *list)
{
    if (list->count == 0) {
        return final_chance(review, side) <= 1 - FIGHTING_CHANCE;
    }
    for (uint32_t place = 0; place < list->count; place++) {
        if (review->judgements[list->moves[place]].chance_after <= 0.5f) {
            return false;
        }
    }
    return list->count < MOST_MOMENTS && final_chance(review, side) < FIGHTING_CHANCE;
}

moment_list review_moments(const game_review *review, nf_side side)
{
    moment_list list = {0};
    if (review->move_count == 0 || !review_is_done(review)) {
        return list;
    }
    uint32_t causes_taught = 0;
    uint32_t index = 0;
    while (list.count < MOST_MOMENTS && find_costliest(review, side, causes_taught, &index)) {
        causes_taught |= 1u << review->judgements[index].played.cause;
        insert_moment(&list, index);
    }
    if (lacks_turning_point(review, side, &list) && find_turning_point(review, side, &index) &&
        memchr(list.moves, (int)index, list.count) == NULL) {
        list.key = insert_moment(&list, index);
    }
    return list;
}

bool review_key_moment(const game_review *review, nf_side pupil, uint32_t *index)
{
    const nf_side worse = final_chance(review, NF_FIRST) < 0.5f ? NF_FIRST : NF_SECOND;
    moment_list list = review_moments(review, pupil != NF_NOBODY ? pupil : worse);
    if (list.count == 0 && pupil == NF_NOBODY) {
        list = review_moments(review, other_side(worse));
    }
    *index = list.moves[list.key];
    return list.count > 0;
}

/* How much a move gains on the mean of the legal moves. It counts double if what it does can be
 * seen, and half if it wins at once, which anyone would find. */
static float distinction_of(const game_review *review, uint32_t index)
{
    const position_analysis *analysis = &review->analyses[index];
    const move_reason *merit = &review->judgements[index].played;
    float gain = 0;
    FOR_EACH_MOVE (other, &analysis->position) {
        gain += analysis->outlooks[merit->move].chance - analysis->outlooks[other].chance;
    }
    const float weight = merit->kind == REASON_WINS_GAME                           ? 0.5f
                         : effect_of(&merit->position, merit->move) != EFFECT_NONE ? 2
                                                                                   : 1;
    return weight * gain / (float)merit->choices;
}

bool review_best_move(const game_review *review, nf_side side, uint32_t *index)
{
    float highest = grade_limit(GRADE_GOOD);
    bool is_found = false;
    for (uint32_t at = 0; at < review->move_count; at++) {
        const move_judgement *judgement = &review->judgements[at];
        if (review_has(review, at) && review_mover(review, at) == side &&
            grade_is_good(judgement->grade) && judgement->played.kind != REASON_DELAYS_WIN &&
            judgement->played.kind != REASON_FIRST_MOVE &&
            judgement->verdict_after != NF_PROVED_LOSS && distinction_of(review, at) > highest) {
            highest = distinction_of(review, at);
            *index = at;
            is_found = true;
        }
    }
    return is_found;
}
