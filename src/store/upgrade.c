#include "store/upgrade.h"

/* A game stays rated only if it was begun as one, and no other level has been chosen since the
 * computer first answered. A game from version 1 has no rating for Even match, which tells it. */
static bool stays_rated(const old_game *old, const game *current)
{
    const bool has_answered = current->length > (old->computer == NF_FIRST ? 2 : 1);
    return old->was_rated && current->even_rating != 0 && game_lone_person(current) != NF_NOBODY &&
           !game_is_untouched(current) &&
           (current->counted != NOT_COUNTED || !has_answered ||
            old->last_level == game_rival(current).level);
}

void upgrade_game(const profile *player, opponent against, const old_game *old, game *current)
{
    game_set_colours(current, old->starter);
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        const bool is_engine =
            side == old->computer || (against == OPPONENT_WATCH && old->computer == NF_NOBODY);
        current->seats[side].kind = is_engine ? SEAT_ENGINE : SEAT_PERSON;
    }
    profile_fill_seats(player, against, current);
    current->revision = current->length;
    current->mode = stays_rated(old, current) && current->counted != COUNTED_ELSEWHERE
                        ? GAME_RATED
                        : GAME_CASUAL;
}
