/* What a game adds to the record and the rating. */
#include "play/session/state.h"

#include "play/profile/rated.h"

static void count(profile *player, game *ended)
{
    variant_data *kept = &player->variants[player->kind];
    const counts_in counts = profile_rules(player)->counts;
    ended->counted = game_outcome(ended);
    if (counts == COUNTS_IN_TALLY) {
        scoreline_add(&kept->tally, ended->counted);
    } else if (ledger_knows(&player->counted, ended->id)) {
        ended->counted = COUNTED_ELSEWHERE;
    } else if (counts == COUNTS_BETWEEN_FRIENDS) {
        scoreline_add(&kept->record.friends, ended->counted);
        profile_note_counted(player, ended->id);
    } else {
        record_add(&kept->record, ended->lowest_level, ended->counted);
        rated_count(player, ended);
        if (game_resigner(ended) == NF_NOBODY || ended->shown >= MOVES_TO_COMMIT) {
            recent_add(&kept->recent, ended);
        }
        profile_note_counted(player, ended->id);
    }
}

void session_count_ending(session *self)
{
    game *current = &session_slot(self)->current;
    const opponent_rules *rules = profile_rules(self->player);
    if (!game_is_over(current)) {
        return;
    }
    if (current->counted == NOT_COUNTED && rules->counts != COUNTS_NOWHERE) {
        count(self->player, current);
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

void session_note_help(session *self, unrated_set help)
{
    game *current = &session_slot(self)->current;
    if (profile_rules(self->player)->counts == COUNTS_FOR_LEVEL &&
        current->counted == NOT_COUNTED) {
        current->stake.unrated |= help;
    }
}

void session_count_hint(session *self)
{
    profile *player = self->player;
    game *current = &session_slot(self)->current;
    session_note_help(self, UNRATED_HINT);
    if (profile_rules(player)->counts == COUNTS_FOR_LEVEL && current->counted == NOT_COUNTED &&
        !ledger_knows(&player->counted, current->id) && game_note_hint(current)) {
        figure_raise(
            &player->variants[player->kind].record.levels[game_rival(current).level].hints);
    }
}

void session_reset_record(session *self)
{
    self->player->variants[self->player->kind].record = (record){0};
}
