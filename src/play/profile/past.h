/* Past games: what is kept of a finished game, and the list of them. */
#ifndef PLAY_PROFILE_PAST_H
#define PLAY_PROFILE_PAST_H

#include "play/profile/profile.h"

typedef struct past_game {
    uint64_t id;
    nf_position start;
    uint32_t day; /* as in base/calendar.h */
    opponent against;
    seat seats[SIDE_COUNT]; /* an engine has the level that the game counted for */

    nf_side resigned; /* NF_NOBODY if it was played out */
    game_clock clock;
    uint8_t length;
    nf_move moves[NF_MAX_MOVES];
} past_game;

/* All zeros is the empty list. */
typedef struct past_games {
    past_game *rows[GAME_COUNT]; /* newest first */
    size_t counts[GAME_COUNT];
    size_t unreadable; /* lines that are damaged or of a newer version */
    bool has_older;    /* than those that fit in a list */
} past_games;

/* Of a game that is over. */
past_game past_game_of(const game *ended, opponent against, uint32_t today);

/* The game again, at its last move. */
game past_game_load(const past_game *ended);

void past_games_free(past_games *list);

#endif
