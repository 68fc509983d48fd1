/* The games on the boards of Classic or of Ultimate, in both directions as in field.h. */
#ifndef STORE_SAVE_GAMES_H
#define STORE_SAVE_GAMES_H

#include "play/profile/profile.h"
#include "store/save/field.h"

/* The settings and the levels must have been walked, as old games take their seats from them. */
void walk_games(field games, profile *player, nf_game kind);

#endif
