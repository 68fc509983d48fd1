/* The review of each finished game against the computer, for Progress. It runs a move at a time
 * while no screen wants the worker, and takes over whatever a screen's own review has done. */
#include "app/state.h"

#include <string.h>

_Static_assert((int)CAUSE_KIND_COUNT <= MOST_CAUSES && CAUSE_UNCLEAR == 0, "a save holds causes");

static bool is_review_of(const game_review *review, const recent_game *one, nf_game kind)
{
    const nf_position start = nf_position_start(kind);
    return one->length > 0 && review->move_count == one->length &&
           memcmp(review->moves, one->moves, one->length) == 0 &&
           nf_position_equal(&review->analyses[0].position, &start);
}

/* The one in hand is finished first, and then the oldest. NULL if none is waiting. */
static const recent_game *next_waiting(const app *self, nf_game *kind)
{
    const recent_game *chosen = NULL;
    for (nf_game each = NF_CLASSIC; each <= NF_ULTIMATE; each++) {
        const recent_games *list = &self->player.variants[each].recent;
        for (const recent_game *one = list->games; one < list->games + list->count; one++) {
            if ((chosen == NULL && one->length > 0) || is_review_of(&self->background, one, each)) {
                chosen = one;
                *kind = each;
            }
        }
    }
    return chosen;
}

void background_want(const app *self, job *wanted)
{
    nf_game kind = NF_CLASSIC;
    const recent_game *one = self->background_failed ? NULL : next_waiting(self, &kind);
    if (one == NULL) {
        return;
    }
    wanted->kind = JOB_REVIEW;
    wanted->position = nf_position_start(kind);
    if (is_review_of(&self->background, one, kind)) {
        wanted->review = self->background;
    } else {
        review_open(&wanted->review, &wanted->position, one->moves, one->length);
    }
}

static void keep_findings(profile *player, recent_game *one, const game_review *review)
{
    const side_summary summary = review_summary(review, one->person);
    one->length = 0;
    one->accuracy = summary.accuracy;
    memcpy(one->mistakes, summary.causes, sizeof summary.causes);
    for (uint32_t index = 0; index < review->move_count; index++) {
        const nf_position *position = &review->analyses[index].position;
        if (nf_position_mover(position) == one->person &&
            review_grade(review, index) >= GRADE_MISTAKE) {
            progress_add_own(&player->progress, position, review->moves[index]);
        }
    }
}

void background_take(app *self, const game_review *review)
{
    const nf_game kind = nf_position_game(&review->analyses[0].position);
    recent_games *list = &self->player.variants[kind].recent;
    for (recent_game *one = list->games; one < list->games + list->count; one++) {
        if (!is_review_of(review, one, kind)) {
            continue;
        }
        if (review_is_done(review)) {
            keep_findings(&self->player, one, review);
            app_touch(self);
        } else if (!is_review_of(&self->background, one, kind) ||
                   review->first_ready < self->background.first_ready) {
            self->background = *review;
        }
    }
}
