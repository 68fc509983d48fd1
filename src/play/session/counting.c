/* The results that games leave. */
#include "play/session/state.h"

#include "base/common.h"
#include "play/profile/rated.h"

/* The result so far of the game on the board. It takes its place in the order when it is rated, or
 * else when it is finished, so a rating that has been shown never shifts. */
static result_entry result_so_far(const session *self)
{
    const profile *player = self->player;
    const result_entry *found = results_find(&player->results, profile_game(player)->id);
    result_entry entry = found != NULL ? *found : (result_entry){.id = profile_game(player)->id};
    if (entry.rated == NOT_COUNTED) {
        entry.counter = 0;
        entry.day = self->today;
    }
    entry.kind = (uint8_t)player->kind;
    entry.hints = entry.cleared ? 0 : entry.hints;
    entry.cleared = false;
    return entry;
}

/* `rated` is NOT_COUNTED unless the game is to move the rating now. */
static void put(session *self, result_entry entry, counted_as rated)
{
    profile *player = self->player;
    const uint32_t before = player->rating.latest.points;
    if (rated != NOT_COUNTED) {
        entry.rated = (uint8_t)rated;
        entry.rating = (uint16_t)rated_opponent(player);
    }
    results_put(&player->results, entry);
    profile_recount(player);
    if (rated != NOT_COUNTED) {
        session_slot(self)->current.rating_change =
            (int32_t)player->rating.latest.points - (int32_t)before;
    }
}

static void count(session *self, game *ended)
{
    variant_data *kept = &self->player->variants[self->player->kind];
    const counts_in counts = profile_rules(self->player)->counts;
    const bool is_cut_short = game_resigner(ended) != NF_NOBODY && ended->shown < MOVES_TO_COMMIT;
    ended->counted = game_outcome(ended);
    if (counts == COUNTS_IN_TALLY) {
        scoreline_add(&kept->tally, ended->counted);
        return;
    }
    if (is_cut_short && ended->mode == GAME_RATED) {
        ended->mode = GAME_CASUAL;
    }
    if (counts == COUNTS_FOR_LEVEL && !is_cut_short) {
        recent_add(&kept->recent, ended);
    }
    result_entry entry = result_so_far(self);
    entry.row = (uint8_t)(counts == COUNTS_FOR_LEVEL ? ended->lowest_level : FRIENDS_ROW);
    entry.recorded = (uint8_t)ended->counted;
    entry.names[RED] = game_name_key(ended, RED);
    entry.names[WHITE] = game_name_key(ended, WHITE);
    entry.resigned = game_resigner(ended) != NF_NOBODY;
    put(self, entry, ended->mode == GAME_RATED ? ended->counted : NOT_COUNTED);
}

void session_count_ending(session *self)
{
    game *current = &session_slot(self)->current;
    const opponent_rules *rules = profile_rules(self->player);
    if (!game_is_over(current)) {
        return;
    }
    if (current->counted == NOT_COUNTED && rules->counts != COUNTS_NOWHERE) {
        count(self, current);
    }
    if (rules->is_kept && !current->in_history && current->counted != COUNTED_ELSEWHERE) {
        current->in_history = true;
        const past_game ended = past_game_of(current, self->player->opponent, self->today);
        self->listener.finished(self->listener.context, &ended);
    }
}

nf_level session_counting_level(const session *self)
{
    const game *current = profile_game(self->player);
    return current->counted != NOT_COUNTED
               ? current->lowest_level
               : level_lower(current->lowest_level, game_rival(current).level,
                             profile_even_rating(self->player));
}

void session_give_up_rating(session *self)
{
    slot *place = session_slot(self);
    if (rated_game_is_committed(self->player) && results_reserve(&self->player->results, 1)) {
        result_entry entry = result_so_far(self);
        entry.row = (uint8_t)session_counting_level(self);
        put(self, entry, COUNTED_LOST);
    } else if (rated_game(self->player)) {
        for (uint32_t index = 0; index <= place->aside_count; index++) {
            game *copy = slot_game(place, index);
            copy->mode = copy->id == place->current.id ? GAME_CASUAL : copy->mode;
        }
    }
}

void session_count_hint(session *self)
{
    game *current = &session_slot(self)->current;
    session_give_up_rating(self);
    if (profile_rules(self->player)->counts == COUNTS_FOR_LEVEL &&
        current->counted == NOT_COUNTED && results_reserve(&self->player->results, 1) &&
        game_note_hint(current)) {
        result_entry entry = result_so_far(self);
        entry.row = (uint8_t)session_counting_level(self);
        entry.hints = (uint8_t)smaller(entry.hints + 1, UINT8_MAX);
        put(self, entry, NOT_COUNTED);
    }
}

bool session_reset_record(session *self)
{
    const bool is_reset = results_clear(&self->player->results, self->player->kind);
    profile_recount(self->player);
    return is_reset;
}
