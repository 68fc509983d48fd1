#include "coach/review/review.h"

#include <string.h>

/* A move scores 100, less this for each point of the chance that it gives up: a blunder scores 0.
 */
enum { ACCURACY_PER_POINT = 5 };

/* The least by which two chances are shown to differ. */
static const float ONE_POINT = 0.01f;

nf_status review_open(game_review *review, const nf_position *start, const nf_move moves[],
                      size_t move_count)
{
    memset(review, 0, sizeof *review);
    review->ratings[NF_FIRST] = review->ratings[NF_SECOND] = USUAL_RATING;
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
    review->move_count = (uint32_t)move_count;
    return NF_OK;
}

uint32_t review_progress(const game_review *review)
{
    uint32_t progress = 0;
    for (uint32_t index = 0; index < review->move_count; index++) {
        progress += review->stages[index];
    }
    return progress;
}

/* The mover's chance after a move is what the next position is worth. */
static float worth_after(const game_review *review, uint32_t index)
{
    const move_judgement *own = &review->judgements[index];
    return own->verdict_after == NF_UNPROVED && index + 1 < review->move_count
               ? 1 - own[1].chance_before
               : own->chance_after;
}

/* A move may be proved while the position after it is still an estimate. The graph then stands off
 * the estimates by a few points, and each move from there falls by what its grade was given for,
 * until that gap can close within a grade. */
static float chance_after(const game_review *review, uint32_t index)
{
    const move_judgement *own = &review->judgements[index];
    const float worth = worth_after(review, index);
    if (own->verdict_after != NF_UNPROVED || index == 0 || !review_has(review, index - 1)) {
        return worth;
    }
    const float before = 1 - chance_after(review, index - 1);
    const move_grade grade = grade_of_loss(before - worth);
    if (grade == own->grade || (grade_is_good(grade) && grade_is_good(own->grade))) {
        return worth;
    }
    const float kept = before - (own->chance_before - own->chance_after);
    return kept < 0 ? 0 : kept;
}

/* A first move is never worse than an inaccuracy, so the graph starts no further above it. */
static float chance_at_start(const game_review *review)
{
    const move_judgement *first = &review->judgements[0];
    const float furthest = chance_after(review, 0) + grade_limit(GRADE_INACCURACY) - ONE_POINT;
    const bool is_too_far = first->played.cause == CAUSE_OPENING && first->chance_before > furthest;
    return is_too_far ? furthest : first->chance_before;
}

graph_point review_point(const game_review *review, uint32_t moves_played)
{
    const uint32_t index = moves_played > 0 ? moves_played - 1 : 0;
    if (!review_has(review, index)) {
        return (graph_point){.known = false};
    }
    const move_judgement *judgement = &review->judgements[index];
    const float chance = moves_played > 0 ? chance_after(review, index) : chance_at_start(review);
    return (graph_point){
        .known = true,
        .proved = (moves_played > 0 ? judgement->verdict_after : judgement->verdict_before) !=
                  NF_UNPROVED,
        .chance = review_mover(review, index) == NF_FIRST ? chance : 1 - chance,
    };
}

/* Positions in which no move could go wrong are left out, as they would flatter any player. So is a
 * hopeless defence. */
side_summary review_summary(const game_review *review, nf_side side)
{
    side_summary summary = {0};
    int32_t total = 0;
    int32_t counted = 0;
    for (uint32_t index = 0; index < review->move_count; index++) {
        const move_judgement *judgement = &review->judgements[index];
        if (!review_has(review, index) || review_mover(review, index) != side ||
            !judge_could_go_wrong(judgement)) {
            continue;
        }
        const float lost = judgement->chance_before - judgement->chance_after;
        total += clamp(100 - (int32_t)(100 * ACCURACY_PER_POINT * lost), 0, 100);
        counted++;
        summary.mistakes = (uint8_t)(summary.mistakes + (judgement->grade >= GRADE_MISTAKE));
    }
    summary.accuracy = (uint8_t)(counted > 0 ? (total + counted / 2) / counted : 100);
    return summary;
}
