/* The one owner of reviews. It keeps the latest ones by their moves, so that no game is reviewed
 * twice. It works first on the review that a screen asked for, and then on the finished games
 * against the computer that Progress waits for. */
#include "app/state.h"

#include "coach/review/skills.h"
#include "words/errors.h"

_Static_assert((int)SKILL_COUNT == (int)SKILLS_KEPT, "a save holds a count of each skill");

static kept_review *find(review_cache *cache, const game *played)
{
    for (kept_review *one = cache->kept; one < cache->kept + cache->count; one++) {
        if (game_same_play(&one->played, played)) {
            return one;
        }
    }
    return NULL;
}

/* In a full cache, the review that was used longest ago gives way, unless a screen shows it. */
static kept_review *make_room(review_cache *cache)
{
    if (cache->count < REVIEWS_KEPT) {
        return &cache->kept[cache->count++];
    }
    kept_review *oldest = NULL;
    for (kept_review *one = cache->kept; one < cache->kept + REVIEWS_KEPT; one++) {
        if (one != cache->shown && (oldest == NULL || one->used_at < oldest->used_at)) {
            oldest = one;
        }
    }
    return oldest;
}

/* The moments are chosen for whoever reads the review, and so by the player's rating. */
static kept_review *find_or_open(app *self, const game *played)
{
    review_cache *cache = &self->reviews;
    kept_review *kept = find(cache, played);
    if (kept == NULL) {
        kept = make_room(cache);
        kept->played = *played;
        kept->owner = SOMEBODY_ELSES_GAME;
        kept->has_failed =
            review_open(&kept->review, &played->start, played->moves, played->length) != NF_OK;
        kept->review.ratings[NF_FIRST] = kept->review.ratings[NF_SECOND] =
            self->player.rating.latest.points;
    }
    kept->used_at = ++cache->uses;
    return kept;
}

static bool needs_work(const kept_review *kept)
{
    return kept != NULL && !kept->has_failed && !review_is_done(&kept->review);
}

static void add_puzzles(profile *player, const game_review *review, nf_side side)
{
    for (uint32_t index = 0; index < review->move_count; index++) {
        const nf_position *position = &review->analyses[index].position;
        if (nf_position_mover(position) == side && review_grade(review, index) >= GRADE_MISTAKE) {
            progress_add_own(&player->progress, position, review->moves[index]);
        }
    }
}

static void add_puzzles_if_own(profile *player, const kept_review *kept)
{
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        if (kept->owner == PLAYERS_OWN_GAME && kept->played.seats[side].kind == SEAT_PERSON &&
            review_is_done(&kept->review)) {
            add_puzzles(player, &kept->review, side);
        }
    }
}

const game_review *app_review(app *self, const game *line, game_owner owner)
{
    const game played = game_as_shown(line);
    kept_review *kept = self->reviews.shown = find_or_open(self, &played);
    self->reviews.shown_id = line->id;
    if (owner == PLAYERS_OWN_GAME) {
        kept->played = played;
        kept->owner = owner;
        add_puzzles_if_own(&self->player, kept);
    }
    return &kept->review;
}

static void sum_up(recent_game *one, const game_review *review)
{
    one->length = 0;
    one->accuracy = review_summary(review, one->person).accuracy;
    for (skill_kind skill = 0; skill < SKILL_COUNT; skill++) {
        const skill_count count = review_skill(review, one->person, skill);
        one->taken[skill] = count.taken;
        one->chances[skill] = count.chances;
    }
}

/* Sums up each waiting game whose review is done, and gives the first review that is not. */
static kept_review *next_for_progress(app *self, nf_game kind)
{
    recent_games *list = &self->player.variants[kind].recent;
    const nf_position start = nf_position_start(kind);
    kept_review *next = NULL;
    for (recent_game *one = list->games; one < list->games + list->count; one++) {
        if (one->length == 0) {
            continue;
        }
        const game played = game_of_moves(&start, one->moves, one->length, one->id);
        if (next != NULL && find(&self->reviews, &played) == NULL) {
            continue;
        }
        kept_review *kept = find_or_open(self, &played);
        if (review_is_done(&kept->review)) {
            sum_up(one, &kept->review);
            add_puzzles(&self->player, &kept->review, one->person);
            app_request_redraw(self);
        } else if (next == NULL && needs_work(kept)) {
            next = kept;
        }
    }
    return next;
}

job reviews_next_job(app *self)
{
    const kept_review *const wanted[] = {self->reviews.shown, next_for_progress(self, NF_CLASSIC),
                                         next_for_progress(self, NF_ULTIMATE)};
    for (size_t index = 0; index < COUNT_OF(wanted); index++) {
        if (needs_work(wanted[index])) {
            /* The spare cores are the game's while it waits for a move. */
            return (job){JOB_REVIEW, wanted[index]->played.start,
                         .one_thread = session_is_thinking(&self->session),
                         .review = wanted[index]->review};
        }
    }
    return NO_JOB;
}

void reviews_take(app *self, const job *done, const job_answer *answer)
{
    const game played =
        game_of_moves(&done->position, done->review.moves, (uint8_t)done->review.move_count, 0);
    kept_review *kept = find_or_open(self, &played);
    kept->has_failed = answer->status != NF_OK;
    if (!kept->has_failed) {
        kept->review = answer->review;
        add_puzzles_if_own(&self->player, kept);
    }
    if (kept == self->reviews.shown && app_board(self).line.id == self->reviews.shown_id) {
        if (kept->has_failed) {
            self->view.news = words_error(&(nf_error){.status = answer->status});
        }
        app_request_redraw(self);
    }
}
