#include "play/profile/practice.h"

static slot *practice_slot(profile *player)
{
    return &player->variants[player->kind].slots[OPPONENT_PRACTICE];
}

static void begin(profile *player, const game *fresh)
{
    player->kind = nf_position_game(&fresh->start);
    profile_set_opponent(player, OPPONENT_PRACTICE);
    slot *place = practice_slot(player);
    /* The same text pasted twice must not push the earlier game out. */
    if (game_same_play(&place->current, fresh)) {
        const bool in_history = place->current.in_history;
        place->current = *fresh;
        place->current.in_history = in_history;
    } else {
        slot_replace(place, fresh);
    }
}

void practice_open(profile *player, const game *line, random_stream *ids)
{
    game fresh = game_of_moves(&line->start, line->moves, line->shown, random_next(ids));
    fresh.starter = line->starter;
    begin(player, &fresh);
}

void practice_take_over(profile *player, random_stream *ids)
{
    const game *watched = profile_game(player);
    game fresh = game_of_moves(&watched->start, watched->moves, watched->shown, random_next(ids));
    fresh.starter = watched->starter;
    fresh.computer = other_side(game_mover_at(watched, watched->shown));
    profile_set_level(player, player->kind, LEVEL_OF_PRACTICE,
                      profile_seat(player, fresh.computer).level);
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
    const slot *place = &profile_variant(player)->slots[OPPONENT_PRACTICE];
    return place->has_previous || !game_is_untouched(&place->current);
}
