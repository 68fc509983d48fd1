/* Which puzzle comes next. */
#include "screens/puzzle/puzzle.h"

#include "base/random.h"

#include <stdlib.h>

/* In rating points. Aiming low lets a player solve about two in three. Within a GRAIN,
 * puzzles count as equal, which brings variety. */
enum { AIM_BELOW = 120, GRAIN = 50, MISSED_COST = 400, SKIPPED_COST = 4000, SOLVED_COST = 100000 };

/* The more lately a puzzle was skipped, the longer it waits. */
static int32_t cost_of_skipping(const game_progress *list, uint32_t index)
{
    for (int32_t age = 0; age < list->skipped_count; age++) {
        if (list->skipped[age] == index) {
            return (MOST_SKIPPED - age) * SKIPPED_COST;
        }
    }
    return 0;
}

static int32_t cost_of(const player_progress *learnt, nf_game kind, uint32_t index)
{
    if (progress_is_done(learnt, kind, EXERCISE_PUZZLE, index)) {
        return SOLVED_COST;
    }
    const int32_t aim =
        kind == NF_CLASSIC ? 0 : (int32_t)learnt->puzzle_rating.latest.points - AIM_BELOW;
    return abs(puzzle_label_of(kind, index).rating - aim) / GRAIN * GRAIN +
           (progress_is_untried(learnt, kind, index) ? 0 : MISSED_COST) +
           cost_of_skipping(&learnt->games[kind], index);
}

uint32_t choose_puzzle(const player_progress *learnt, nf_game kind, motif_set motifs, uint32_t last)
{
    /* Ultimate's list has the middle games last; a prime stride mixes them in. */
    const uint32_t stride = kind == NF_CLASSIC ? 1 : PUZZLE_STRIDE;
    const uint32_t count = puzzle_count(kind);
    /* Two cards should not show one puzzle that has both their motifs. */
    const uint32_t start =
        last == NO_PUZZLE && kind == NF_ULTIMATE ? (uint32_t)random_mix(motifs) % count : last;
    uint32_t chosen = last;
    int32_t least = INT32_MAX;
    for (uint32_t step = 1; step <= count; step++) {
        const uint32_t index = (start + step * stride) % count;
        if (index != last && (puzzle_label_of(kind, index).motifs & motifs) != 0 &&
            cost_of(learnt, kind, index) < least) {
            least = cost_of(learnt, kind, index);
            chosen = index;
        }
    }
    return chosen;
}

uint32_t choose_own_puzzle(const game_progress *list, uint32_t today, const nf_position *last)
{
    const uint32_t left = last == NULL ? list->own_count : progress_find_own(list, last);
    for (uint32_t step = 0; step < list->own_count; step++) {
        const uint32_t place = (left + step) % list->own_count;
        if (place != left && own_puzzle_is_due(&list->own[place], today)) {
            return place;
        }
    }
    return NO_PUZZLE;
}
