/* Who sits at the board, and all that differs between the ways to play. */
#ifndef PLAY_SEATS_H
#define PLAY_SEATS_H

#include "play/game.h"
#include "play/settings.h"

typedef enum opponent {
    OPPONENT_COMPUTER,
    OPPONENT_FRIEND,
    OPPONENT_WATCH,
    OPPONENT_PRACTICE,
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

/* One side of a game. */
typedef struct seat {
    colour colour;
    bool is_engine;
    nf_level level;  /* if it is, or were to be */
    uint32_t rating; /* of that level, if the game has ratings */
} seat;

typedef enum engine_seats { NO_ENGINE, ONE_ENGINE, ONE_ENGINE_OR_NONE, TWO_ENGINES } engine_seats;
typedef enum counts_in {
    COUNTS_NOWHERE,
    COUNTS_FOR_LEVEL,
    COUNTS_BETWEEN_FRIENDS,
    COUNTS_IN_TALLY
} counts_in;

typedef struct opponent_rules {
    const char *name;     /* in flags and saves */
    engine_seats engines; /* Undo goes back to a turn that is not a lone engine's */
    level_role levels[COLOUR_COUNT];
    counts_in counts;
    setting_id starter; /* says who starts; SETTING_COUNT if none does */
    bool alternates; /* the other side starts the next game, unless that setting says otherwise */
    bool is_own;     /* "Back to my game" leads here */
    bool is_kept;    /* in past games and in codes, and for Undo after New game */
    bool starts_anywhere;
} opponent_rules;

extern const opponent_rules rules_against[OPPONENT_COUNT];

/* A pasted or watched game is somebody else's. */
static inline bool is_own_game(opponent against, const game *played)
{
    return rules_against[against].is_own || played->computer != NF_NOBODY;
}

#endif
