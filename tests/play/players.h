/* Profiles that have been played with, by script or at random. */
#ifndef TESTS_PLAY_PLAYERS_H
#define TESTS_PLAY_PLAYERS_H

#include "play/at.h"
#include "play/profile/merge.h"
#include "support/positions.h"

/* Classic games, as they go for the first player. */
#define WINNING_LINE "a1 a2 b1 b2 c1"
#define LOSING_LINE "a1 a2 b1 b2 c3 c2"
#define DRAWING_LINE "a1 b2 c3 b1 b3 a3 c1 c2 a2"

profile new_player(void);

/* For both sides, on the board that is on show. */
void play_moves(profile *player, const char *moves);
void play_new_game(profile *player, const char *moves);
void play_to_the_end(profile *player, random_stream *dice);
void paste_game(profile *player, const char *text);

void read_in(profile *local, const profile *incoming);

void learn_at_random(profile *player, random_stream *dice);

/* Anything that the window can do to a profile, but for reading a code. */
void act_at_random(profile *player, random_stream *dice);
profile random_player(uint64_t seed, uint32_t actions);

const record *record_of(const profile *player);

bool same_game(const game *left, const game *right);
bool same_rating_history(const rating_history *left, const rating_history *right);
bool same_progress(const player_progress *left, const player_progress *right);

bool same_results(const result_set *left, const result_set *right);
bool same_profile(const profile *left, const profile *right);

#endif
