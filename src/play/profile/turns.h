/* What can be done to the game on the board: moves, undo, hints and new games, and their counting.
 */
#ifndef PLAY_PROFILE_TURNS_H
#define PLAY_PROFILE_TURNS_H

#include "play/profile/profile.h"

/* A move for whoever is to move. The game is counted if this ends it for the first time. */
nf_status turns_play(profile *player, nf_move move);

/* Once both sides have moved. The person resigns, or between two people the side to move. To Undo
 * and Redo it is a step of its own. */
bool turns_can_resign(const profile *player);
void turns_resign(profile *player);

/* Against the computer: the level that the game counts for, if the one now chosen moves in it. */
nf_level turns_counting_level(const profile *player);

/* A game against the computer that is helped before its end is not rated. Hints, Undo and a level
 * change note themselves. */
void turns_note_help(profile *player, unrated_set help);

void turns_count_hint(profile *player);

bool turns_can_undo(const profile *player);
bool turns_can_redo(const profile *player);
void turns_undo(profile *player);
void turns_redo(profile *player);

bool turns_can_start_anew(const profile *player);
void turns_start_anew(profile *player, random_stream *ids);

/* Gives the first move on each empty board against this opponent to whom the settings now name. */
void turns_apply_starter(profile *player, opponent against, random_stream *ids);

#endif
