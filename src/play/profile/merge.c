#include "play/profile/merge.h"

#include <string.h>

bool merge_carries(opponent against, const game *current)
{
    return rules_against[against].is_kept && game_is_under_way(current);
}

bool merge_passes_through(const game *whole, const game *stage)
{
    return whole->id == stage->id && nf_position_equal(&whole->start, &stage->start) &&
           whole->length >= stage->shown && memcmp(whole->moves, stage->moves, stage->shown) == 0;
}

static void keep_fuller(scoreline *local, const scoreline *incoming)
{
    if (scoreline_games(incoming) > scoreline_games(local)) {
        *local = *incoming;
    }
}

static void merge_records(record *local, const record *incoming)
{
    if (record_games(incoming) > record_games(local)) {
        local->streak = incoming->streak;
        local->level_streak = incoming->level_streak;
    }
    if (incoming->best_streak > local->best_streak) {
        local->best_streak = incoming->best_streak;
    }
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        keep_fuller(&local->levels[level], &incoming->levels[level]);
    }
    keep_fuller(&local->friends, &incoming->friends);
}

/* Not if `here` has been all that way and further, and has only taken moves back. */
static bool is_later_stage(const game *sent, const game *here)
{
    return sent->shown > here->shown && merge_passes_through(sent, here) &&
           !(here->length > sent->length && merge_passes_through(here, sent));
}

/* What happened to the game on this machine still holds. */
static game continued(const game *here, game sent)
{
    if (sent.stake.even_rating == 0) { /* as in a code of version 1 */
        sent.stake.even_rating = here->stake.even_rating;
    }
    sent.lowest_level = level_lower(here->lowest_level, sent.lowest_level, sent.stake.even_rating);
    sent.stake.unrated |= here->stake.unrated;
    sent.in_history |= here->in_history;
    if (here->counted != NOT_COUNTED) {
        sent.counted = here->counted;
        sent.stake = here->stake;
        sent.reopened = true;
    }
    return sent;
}

static void merge_board(slot *place, opponent against, const game *sent)
{
    if (!game_is_under_way(&place->current)) {
        slot_replace(place, sent);
        /* Only practice has a way back to an earlier game once a person has moved. */
        place->has_previous &= rules_against[against].counts == COUNTS_NOWHERE;
    } else if (is_later_stage(sent, &place->current)) {
        place->current = continued(&place->current, *sent);
    }
}

profile merge_profiles(const profile *local, const profile *incoming)
{
    profile merged = *local;
    random_stream ids = {local->counted.next_number}; /* only for boards that stay empty */
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        if (incoming->settings[setting] != SETTING_NOT_SENT) {
            profile_set(&merged, setting, incoming->settings[setting], &ids);
        }
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const variant_data *sent = &incoming->variants[kind];
        merge_records(&merged.variants[kind].record, &sent->record);
        for (level_role role = 0; role < LEVEL_ROLE_COUNT; role++) {
            profile_set_level(&merged, kind, role, sent->levels[role]);
        }
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            slot *place = &merged.variants[kind].slots[against];
            /* A code's first-move setting never replaces a game whose moves are all undone. */
            if (!game_is_untouched(&local->variants[kind].slots[against].current)) {
                *place = local->variants[kind].slots[against];
            }
            if (merge_carries(against, &sent->slots[against].current)) {
                merge_board(place, against, &sent->slots[against].current);
            }
            profile_fill_seats(&merged, against, &place->current);
            if (place->has_previous) {
                profile_fill_seats(&merged, against, &place->previous);
            }
        }
    }
    progress_merge(&merged.progress, &incoming->progress);
    ledger_merge(&merged.counted, &incoming->counted);
    if (incoming->rating.latest.games > local->rating.latest.games) {
        merged.rating = incoming->rating;
    }
    return merged;
}
