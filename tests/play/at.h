/* A session for tests that only give it commands. */
#ifndef TESTS_PLAY_AT_H
#define TESTS_PLAY_AT_H

#include "play/session/state.h"

enum { SOME_DAY = 19787 /* 2024-03-05 */ };

/* A profile that is declared with this is freed at the end of its scope. */
#define OWNED __attribute__((cleanup(profile_free)))

/* A snapshot, with results of its own. */
profile copy_of(const profile *player);

/* Frees `player`, and gives it a snapshot of `source`. */
void assign(profile *player, const profile *source);

/* Makes the record and the rating that a test has written into the profile its opening balance. */
void keep_totals(profile *player);

/* The day on which the sessions below play. It starts as SOME_DAY. */
extern uint32_t session_day;

/* One for all profiles, so that no two games share an id. */
extern random_stream game_ids;

/* A session around this profile, good until the next call. Nobody answers for its seats. */
session *at(profile *player);

/* The games that such sessions have finished, and the last of them. */
extern uint32_t games_finished;
extern past_game last_finished;

/* The side that the computer plays against a person, or NF_NOBODY. */
static inline nf_side engine_side(const game *played)
{
    return game_lone_person(played) == NF_NOBODY ? NF_NOBODY : other_side(game_lone_person(played));
}

#endif
