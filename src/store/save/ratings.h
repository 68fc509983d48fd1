/* The save's parts about the rating , in both directions as in field.h. Each is a
 * member of `parent` that version 1 lacks. */
#ifndef STORE_SAVE_RATINGS_H
#define STORE_SAVE_RATINGS_H

#include "play/profile/profile.h"
#include "store/save/field.h"

/* After the rest of the game. */
void walk_stake(field *parent, game *current, nf_game kind);

/* The rating and its trail, as members of `object`. */
void walk_trail(field *object, rating_history *own);

void walk_rating_history(field *parent, rating_history *own);

/* For the status, which is only ever written. */
void write_ratings(field *object, rating own);

#endif
