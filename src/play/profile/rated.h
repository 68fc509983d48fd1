/* Which games move the player's rating, and by how much. Each does so at most once. */
#ifndef PLAY_PROFILE_RATED_H
#define PLAY_PROFILE_RATED_H

#include "play/profile/profile.h"

enum { MOVES_TO_COMMIT = 10 }; /* both sides': leaving a rated game after these is a loss */

/* Whether the board on show is one whose games can be rated: Ultimate against the computer. */
bool rated_board(const profile *player);

/* The rest are about the game on the board. First, why it is not rated, or was not; 0 if it is. */
unrated_set rated_why_not(const profile *player);

/* Another level has been chosen than the one that has answered so far, and has yet to move. */
bool rated_level_is_pending(const profile *player);

/* The person's first move here would give up the previous game, as a loss to the rating. */
bool rated_move_forfeits(const profile *player);

/* For the session: before a move is made, and when the game is counted. */
void rated_before_move(profile *player, game *current);
void rated_count(profile *player, game *ended);

#endif
