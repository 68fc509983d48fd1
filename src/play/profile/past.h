/* Past games: what is kept of a finished game, and the list of them. */
#ifndef PLAY_PROFILE_PAST_H
#define PLAY_PROFILE_PAST_H

#include "play/profile/profile.h"

typedef struct past_game {
    uint64_t id;
    nf_position start;
    uint32_t day; /* as in base/calendar.h */
    opponent against;
    colour starter;   /* of NF_FIRST */
    nf_side computer; /* NF_NOBODY between two people */
    nf_level level;   /* means nothing without a computer */
    nf_result result;
    nf_side resigned; /* NF_NOBODY if it was played out */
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

/* Call it after each move and before saving. True once for each game, watched ones apart: when it
 * is on the board and has ended. */
bool past_game_take(profile *player, uint32_t today, past_game *ended);

colour past_game_colour_of(const past_game *ended, nf_side side);

/* For the person against the computer, and otherwise for red. */
counted_as past_game_outcome(const past_game *ended);

/* At its last move. Its `starter` tells the colours, also against the computer. */
game past_game_load(const past_game *ended);

void past_games_free(past_games *list);

#endif
