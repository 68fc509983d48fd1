#include "play/profile/merge.h"

#include "play/profile/people.h"

bool merge_carries(opponent against, const game *current)
{
    return rules_against[against].is_kept && game_is_under_way(current);
}

bool merge_is_outdated(const profile *local, const profile *incoming, const game *copy)
{
    return game_is_under_way(copy) && !copy->reopened &&
           (copy->counted != NOT_COUNTED || results_have_finished(&local->results, copy->id) ||
            results_have_finished(&incoming->results, copy->id));
}

/* What happened to a game in one copy holds for the other too: help, a weaker level, being counted.
 */
static void learn_from(game *copy, const game *other)
{
    if (copy->id != other->id || copy->counted != NOT_COUNTED) {
        return;
    }
    if (copy->even_rating == 0) { /* version 1 had none */
        copy->even_rating = other->even_rating;
    }
    copy->lowest_level = level_lower(copy->lowest_level, other->lowest_level, copy->even_rating);
    copy->in_history |= other->in_history;
    if (copy->mode == GAME_RATED && other->counted == NOT_COUNTED) {
        copy->mode = other->mode;
    }
}

/* Puts the code's game on the board, or a later copy of it that was set aside here. Of an own
 * board's other games, only those that could still be finished are kept for Undo. */
static void bring(const profile *local, const profile *incoming, opponent against, slot *place,
                  game sent)
{
    slot_replace(place, &sent);
    for (uint32_t index = place->aside_count; index-- > 0;) {
        const game *other = &place->aside[index];
        const bool is_live = game_is_under_way(other) && !merge_is_outdated(local, incoming, other);
        const bool is_later =
            is_live && other->id == sent.id && other->revision >= place->current.revision;
        if (is_later) {
            place->current = *other;
        }
        if (is_later || (!is_live && rules_against[against].is_own)) {
            slot_drop(place, index);
        }
    }
    place->current.just_arrived = place->aside_count > 0;
}

static void merge_board(const profile *local, const profile *incoming, opponent against,
                        slot *place, game sent)
{
    if (!merge_carries(against, &sent) || merge_is_outdated(local, incoming, &sent)) {
        return;
    }
    for (uint32_t index = 0; index <= place->aside_count; index++) {
        learn_from(&sent, slot_game(place, index));
    }
    for (uint32_t index = 0; index <= place->aside_count; index++) {
        learn_from(slot_game(place, index), &sent);
    }
    const game *here = &place->current;
    const bool gives_way = here->id == sent.id && !game_is_untouched(here)
                               ? here->revision < sent.revision
                               : !game_is_under_way(here);
    if (gives_way || merge_is_outdated(local, incoming, here)) {
        bring(local, incoming, against, place, sent);
    }
}

static void merge_choices(profile *merged, const profile *incoming)
{
    random_stream ids = {profile_game(merged)->id}; /* only for boards that stay empty */
    const uint8_t was_rated = merged->settings[SETTING_RATED];
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (level_role role = 0; role < LEVEL_ROLE_COUNT; role++) {
            if (merged->variants[kind].levels[role] != incoming->variants[kind].levels[role]) {
                profile_set_level(merged, kind, role, incoming->variants[kind].levels[role]);
            }
        }
    }
    for (setting_id setting = 0; setting < SETTING_COUNT; setting++) {
        const uint8_t here = setting == SETTING_RATED ? was_rated : merged->settings[setting];
        const uint8_t sent = incoming->settings[setting];
        profile_set(merged, setting, sent != SETTING_NOT_SENT ? sent : here, &ids);
    }
    /* Names and the clock came into codes together with this setting. */
    if (incoming->settings[SETTING_GUEST_STARTER] != SETTING_NOT_SENT) {
        for (name_role role = 0; role < NAME_OF_GUEST; role++) {
            profile_set_name(merged, role, &incoming->names[role]);
        }
        profile_set_time_control(merged, incoming->time_control);
    }
}

bool merge_profiles(const profile *local, const profile *incoming, profile *merged)
{
    *merged = *local;
    if (!results_unite(&local->results, &incoming->results, &merged->results)) {
        profile_free(merged);
        return false;
    }
    merge_choices(merged, incoming);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            /* The code's settings reach only an untouched board. No game's seats change. */
            const slot *before = &local->variants[kind].slots[against];
            slot *place = &merged->variants[kind].slots[against];
            const game dealt = place->current;
            *place = *before;
            place->current = game_is_untouched(&before->current) ? dealt : before->current;
            merge_board(local, incoming, against, place,
                        incoming->variants[kind].slots[against].current);
        }
    }
    progress_merge(&merged->progress, &incoming->progress);
    profile_recount(merged);
    return true;
}
