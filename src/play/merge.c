#include "play/merge.h"

#include <string.h>

bool merge_carries(opponent against, const game *current)
{
    return seatings[against].is_kept && game_is_under_way(current);
}

game_fate merge_fate(const slot *local, opponent against, const game *incoming)
{
    if (!merge_carries(against, incoming)) {
        return GAME_NOT_SENT;
    }
    const game *here = &local->current;
    if (!game_is_under_way(here)) {
        return GAME_TAKEN;
    }
    const bool same = here->id == incoming->id && here->shown == incoming->shown &&
                      memcmp(here->moves, incoming->moves, here->shown) == 0;
    return same ? GAME_ALREADY_HERE : GAME_TURNED_AWAY;
}

static void keep_fuller(score *local, const score *incoming)
{
    if (score_games(incoming) > score_games(local)) {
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

static void merge_games(shelf *local, const shelf *incoming)
{
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        slot *place = &local->slots[against];
        const game *sent = &incoming->slots[against].current;
        if (merge_fate(place, against, sent) == GAME_TAKEN) {
            slot_replace(place, sent);
            /* Only practice has a way back to an earlier game once a person has moved. */
            place->has_previous &= seatings[against].counts == COUNTS_NOWHERE;
        }
    }
}

void merge_profiles(profile *local, const profile *incoming, random_stream *ids)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const shelf *sent = &incoming->shelves[kind];
        merge_records(&local->shelves[kind].record, &sent->record);
        for (level_role role = LEVEL_OF_COMPUTER; role < LEVEL_ROLE_COUNT; role++) {
            profile_set_level(local, kind, role, sent->levels[role]);
        }
    }
    /* Before the games, so that a new first-move setting cannot deal over one that just came. */
    for (setting_id setting = SETTING_COLOUR; setting < SETTING_COUNT; setting++) {
        if (incoming->settings[setting] != SETTING_NOT_SENT) {
            profile_set(local, setting, incoming->settings[setting], ids);
        }
    }
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        merge_games(&local->shelves[kind], &incoming->shelves[kind]);
    }
    progress_merge(&local->progress, &incoming->progress);
    ledger_merge(&local->counted, &incoming->counted);
}
