/* The ways to play, and the rules that differ between them. */
#ifndef PLAY_OPPONENT_H
#define PLAY_OPPONENT_H

#include "play/game.h"
#include "play/settings.h"

typedef enum opponent {
    OPPONENT_COMPUTER,
    OPPONENT_FRIEND,
    OPPONENT_WATCH,
    OPPONENT_PRACTICE,
    OPPONENT_GUEST,
    OPPONENT_COUNT
} opponent;

/* Each place where a level is chosen. */
typedef enum level_role {
    LEVEL_OF_COMPUTER,
    LEVEL_OF_PRACTICE,
    LEVEL_OF_RED, /* when watching */
    LEVEL_OF_WHITE,
    LEVEL_ROLE_COUNT
} level_role;

typedef enum counts_in {
    COUNTS_NOWHERE,
    COUNTS_FOR_LEVEL,
    COUNTS_BETWEEN_FRIENDS,
    COUNTS_IN_TALLY
} counts_in;

typedef struct opponent_rules {
    const char *name;                /* in flags and saves */
    seat_kind seats[SIDE_COUNT];     /* of a new profile's first game */
    level_role levels[COLOUR_COUNT]; /* the choice that gives an engine of each colour its level */
    counts_in counts;
    setting_id starter; /* the setting that says who starts; SETTING_COUNT if none does */
    bool alternates; /* the other side starts the next game, unless that setting says otherwise */
    bool is_own;     /* The player plays it in earnest, unlike a watched game or practice. */
    bool is_kept;    /* in past games and in codes, and for Undo after New game */
    bool is_free;    /* a game may start from any position, with the computer on one side or none */
} opponent_rules;

extern const opponent_rules rules_against[OPPONENT_COUNT];

/* A watched game is somebody else's, and so is a pasted one until the computer takes a side. */
static inline bool is_own_game(opponent against, const game *played)
{
    return rules_against[against].is_own || game_lone_person(played) != NF_NOBODY;
}

#endif
