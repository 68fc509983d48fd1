/* One game's lessons and puzzles in the save, in both directions as in field.h. */
#ifndef STORE_SAVE_EXERCISES_H
#define STORE_SAVE_EXERCISES_H

#include "play/progress.h"
#include "store/save/field.h"

void walk_game_progress(field object, player_progress *learnt, nf_game kind);

#endif
