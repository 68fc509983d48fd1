/* One side of a match: a level or Even match, another program, or a yardstick. */
#ifndef TOOLS_CLI_MATCH_PLAYER_H
#define TOOLS_CLI_MATCH_PLAYER_H

#include "platform/process.h"
#include "tools/cli/common/effort.h"
#include "tools/cli/common/played_game.h"
#include "words/words.h"

typedef struct player player;

/* A function that returns false has put the cause in the player's `problem`. All but `choose`
 * may be NULL. `close` is called even if `open` failed. */
typedef struct player_kind {
    bool (*open)(player *self);
    bool (*begin_game)(player *self);
    bool (*choose)(player *self, const played_game *game, nf_move *move);
    void (*close)(player *self);
} player_kind;

extern const player_kind LEVEL_PLAYER;
extern const player_kind PROGRAM_PLAYER;
extern const player_kind REFERENCE_PLAYER;
extern const player_kind RANDOM_PLAYER;

/* Who plays. Each job of a match makes a player of its own from it. */
typedef struct entrant {
    const player_kind *kind;
    const char *name; /* for a program, its command line */
    nf_game game;
    nf_level level;
    effort allowed;
    uint32_t patience_ms; /* how late a program may answer */
    uint32_t rating;      /* of Even match; 0 for the level */
} entrant;

struct player {
    const entrant *who;
    random_stream stream; /* seeded afresh before each game */
    sentence problem;

    nf_engine *engine; /* a level's */

    process *program;
    bool has_game_option;
    bool has_seed_option;
};

#endif
