/* Practice: games that come from elsewhere, count for nothing and displace nothing. */
#ifndef PLAY_PROFILE_PRACTICE_H
#define PLAY_PROFILE_PRACTICE_H

#include "play/profile/profile.h"

/* With the moves that are on the board of `line`, and its colours. */
void practice_open(profile *player, const game *line, random_stream *ids);

/* From the watched game. The player gets the side to move, and the other keeps its level. */
void practice_take_over(profile *player, random_stream *ids);

/* NF_NOBODY leaves both sides to people. */
void practice_set_computer(profile *player, nf_side side);

/* Changes places with the practice game that this one replaced. */
void practice_swap(profile *player);

bool practice_has_game(const profile *player);

#endif
