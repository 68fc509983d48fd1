/* What the game on the board means for the rating. A rated game is played without help: help, and
 * leaving, make it casual before the tenth move, and from then on are a loss to the rating. */
#ifndef PLAY_PROFILE_RATED_H
#define PLAY_PROFILE_RATED_H

#include "play/profile/profile.h"

enum { MOVES_TO_COMMIT = 10 }; /* of both sides together */

/* Whether the games on this board can be rated: Ultimate against the computer. */
static inline bool can_be_rated(const profile *player)
{
    return has_ratings(player->kind) && profile_rules(player)->counts == COUNTS_FOR_LEVEL;
}

/* Whether the game is rated, and has yet to be counted. */
static inline bool rated_game(const profile *player)
{
    return profile_game(player)->mode == GAME_RATED && profile_game(player)->counted == NOT_COUNTED;
}

/* Whether giving it up now would be a loss to the rating. */
static inline bool rated_game_is_committed(const profile *player)
{
    return rated_game(player) && profile_game(player)->shown >= MOVES_TO_COMMIT;
}

static inline uint32_t rated_opponent(const profile *player)
{
    return level_rating(game_rival(profile_game(player)).level, profile_even_rating(player));
}

#endif
