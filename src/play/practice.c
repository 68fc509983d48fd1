#include "play/practice.h"

#include <string.h>

static slot *practice_slot(profile *player)
{
    return &player->shelves[player->kind].slots[OPPONENT_PRACTICE];
}

static bool same_play(const game *left, const game *right)
{
    return nf_position_equal(&left->start, &right->start) && left->length == right->length &&
           memcmp(left->moves, right->moves, left->length) == 0;
}

static void begin(profile *player, const game *fresh)
{
    player->kind = nf_position_game(&fresh->start);
    profile_set_opponent(player, OPPONENT_PRACTICE);
    slot *place = practice_slot(player);
    /* The same text pasted twice must not push the earlier game out. */
    if (same_play(&place->current, fresh)) {
        const bool in_history = place->current.in_history;
        place->current = *fresh;
        place->current.in_history = in_history;
    } else {
        slot_replace(place, fresh);
    }
}

void practice_open(profile *player, const nf_transcript *transcript, random_stream *ids)
{
    game fresh = game_of_moves(&transcript->start, transcript->moves, transcript->move_count,
                               random_next(ids));
    fresh.starter = transcript->white_first ? WHITE : RED;
    begin(player, &fresh);
}

void practice_take_over(profile *player, random_stream *ids)
{
    const game *watched = profile_game(player);
    game fresh = game_of_moves(&watched->start, watched->moves, watched->shown, random_next(ids));
    fresh.starter = watched->starter;
    fresh.computer = other_side(game_mover_at(watched, watched->shown));
    profile_set_level(player, player->kind, LEVEL_OF_PRACTICE,
                      profile_level_of(player, fresh.computer));
    begin(player, &fresh);
}

void practice_set_computer(profile *player, nf_side side)
{
    practice_slot(player)->current.computer = side;
}

void practice_swap(profile *player)
{
    slot *place = practice_slot(player);
    if (place->has_previous) {
        const game earlier = place->previous;
        place->has_previous = false;
        slot_replace(place, &earlier);
    }
}

bool practice_has_game(const profile *player)
{
    const slot *place = &profile_shelf(player)->slots[OPPONENT_PRACTICE];
    return place->has_previous || !game_is_untouched(&place->current);
}
