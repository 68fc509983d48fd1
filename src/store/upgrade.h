/* Turning what format versions 1 and 2 hold into today's profile. The save and the code share it.
 */
#ifndef STORE_UPGRADE_H
#define STORE_UPGRADE_H

#include "play/profile/profile.h"

enum { FORMAT_VERSION = 3 }; /* of the save, the history and the code */

enum { OLD_FIRST_DEVIATION = 500, OLD_UNRATED_REASONS = 6 };

/* What an old game has in place of its seats and its rating mode. */
typedef struct old_game {
    colour starter;
    nf_side computer;
    bool was_rated;      /* in version 2, and nothing had helped */
    nf_level last_level; /* that moved, in such a game */
} old_game;

/* The rest of `current` must have been read, and the levels and settings of `player`. */
void upgrade_game(const profile *player, opponent against, const old_game *old, game *current);

/* The last level that has a row in a record. The formats fix it, and not the engine. */
static inline nf_level last_recorded(nf_game kind, uint32_t version)
{
    return kind == NF_CLASSIC ? NF_EXPERT : version == 1 ? NF_MASTER : LEVEL_EVEN;
}

#endif
