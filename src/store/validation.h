/* What src/play relies on and a file could get wrong. The save and the code obey the same rules. */
#ifndef STORE_VALIDATION_H
#define STORE_VALIDATION_H

#include "play/profile/profile.h"

/* The first version's lists. Longer ones are read as far as they go. */
enum { FIRST_SETTINGS = 13, FIRST_OPPONENTS = 4, FIRST_LEVEL_ROLES = 4 };

/* The last level that has a record in a save or a code. The formats fix it, not the engine. */
static inline nf_level last_recorded(nf_game kind, uint32_t version)
{
    return kind == NF_CLASSIC ? NF_EXPERT : version == 1 ? NF_MASTER : LEVEL_EVEN;
}

/* For a game against the computer that has none, from the signs of help that it shows. */
game_stake stake_of_first_version(const game *current);

/* Versions 1 and 2 hold the first colour and the computer's side in place of the seats. The levels
 * are left for profile_fill_seats. */
void seat_as_in_old_formats(game *current, opponent against, colour starter, nf_side computer);
nf_side computer_as_in_old_formats(const game *current);

bool recent_game_is_valid(const recent_game *one, nf_game kind);

/* Replays a game whose fields are each in range. The save's name for the one at fault, or NULL. */
const char *invalid_game_field(const game *current, nf_game kind, opponent against);

/* An own puzzle is unfinished, and unlike those before it. */
bool own_puzzle_is_valid(const game_progress *list, uint32_t index);

/* It is unlike those before it. */
bool old_id_is_valid(const ledger *counted, uint32_t index);

#endif
