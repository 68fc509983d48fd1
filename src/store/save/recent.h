/* The save's list of recent games, in both directions as in field.h. Version 1 has none. */
#ifndef STORE_SAVE_RECENT_H
#define STORE_SAVE_RECENT_H

#include "play/recent.h"
#include "store/save/field.h"

void walk_recent(field *parent, recent_games *list, nf_game kind);

#endif
