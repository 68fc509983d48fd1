#include "play/profile/rated.h"

#include <string.h>

bool rated_board(const profile *player)
{
    return has_ratings(player->kind) && profile_rules(player)->counts == COUNTS_FOR_LEVEL;
}

static bool was_forfeited(const rating_history *own, uint64_t id)
{
    for (uint32_t index = 0; index < own->forfeit_count; index++) {
        if (own->forfeits[index] == id) {
            return true;
        }
    }
    return false;
}

static unrated_set why_not(const profile *player, const game *played)
{
    const bool settled =
        played->counted == COUNTED_ELSEWHERE ||
        (played->counted == NOT_COUNTED && (ledger_knows(&player->counted, played->id) ||
                                            was_forfeited(&player->rating, played->id)));
    return played->stake.unrated | (settled ? UNRATED_AGAIN : 0);
}

unrated_set rated_why_not(const profile *player)
{
    return why_not(player, profile_game(player));
}

/* An opening move that the computer made before the person's first answers nothing. */
static bool has_answered(const game *current)
{
    return current->length > (game_lone_person(current) == NF_SECOND ? 2 : 1);
}

bool rated_level_is_pending(const profile *player)
{
    const game *current = profile_game(player);
    return current->counted == NOT_COUNTED && has_answered(current) &&
           game_rival(current).level != current->stake.level;
}

bool rated_move_forfeits(const profile *player)
{
    const slot *place = profile_slot(player);
    const game *left = &place->previous;
    return rated_board(player) && place->has_previous && left->counted == NOT_COUNTED &&
           left->shown >= MOVES_TO_COMMIT && why_not(player, left) == 0;
}

static void rate(rating_history *own, game *played, counted_as outcome)
{
    const rating before = own->latest;
    const uint32_t against = level_rating(played->stake.level, played->stake.even_rating);
    rating_history_add(own, against, outcome);
    played->stake.change = (int32_t)own->latest.points - (int32_t)before.points;
}

/* A forfeited game can come back in a code, and then counts for the record alone. So that it is
 * never rated twice, one that drops off this short list passes for counted. */
static void note_forfeit(profile *player, uint64_t id)
{
    rating_history *own = &player->rating;
    if (own->forfeit_count == FORFEITS_REMEMBERED) {
        profile_note_counted(player, own->forfeits[0]);
        memmove(own->forfeits, own->forfeits + 1, --own->forfeit_count * sizeof id);
    }
    own->forfeits[own->forfeit_count++] = id;
}

void rated_before_move(profile *player, game *current)
{
    const bool by_computer = game_seat_to_move(current).kind == SEAT_ENGINE;
    if (!by_computer && rated_move_forfeits(player)) {
        game left = profile_slot(player)->previous;
        rate(&player->rating, &left, COUNTED_LOST);
        note_forfeit(player, left.id);
    }
    if (current->counted != NOT_COUNTED) {
        return;
    }
    if (rated_board(player)) {
        current->stake.even_rating = profile_even_rating(player);
    }
    if (by_computer) {
        current->stake.unrated |= rated_level_is_pending(player) ? UNRATED_LEVEL_CHANGE : 0;
        current->stake.level = game_rival(current).level;
    }
}

void rated_count(profile *player, game *ended)
{
    if (was_forfeited(&player->rating, ended->id)) {
        ended->stake.unrated |= UNRATED_AGAIN;
    }
    if (rated_board(player) && ended->stake.unrated == 0) {
        rate(&player->rating, ended, ended->counted);
    }
}
