/* What src/play relies on and a file could get wrong. The save and the code obey the same rules. */
#ifndef STORE_VALIDATION_H
#define STORE_VALIDATION_H

#include "play/profile/profile.h"

bool recent_game_is_valid(const recent_game *one, nf_game kind);

/* Replays a game whose fields are each in range. The save's name for the one at fault, or NULL. */
const char *invalid_game_field(const game *current, nf_game kind, opponent against);

/* An own puzzle must be unfinished, and differ from those before it in the list. */
bool own_puzzle_is_valid(const game_progress *list, uint32_t index);

bool result_is_valid(const result_entry *entry);

#endif
