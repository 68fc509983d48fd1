/* What a machine has heard of, and the totals that should follow. It shares no code with the
 * results, but for Glicko's formula and the reading of an old ledger. */
#ifndef TESTS_APP_MODEL_H
#define TESTS_APP_MODEL_H

#include "play/profile/profile.h"

enum { MACHINES = 3, MOST_GAMES = 1024 };

/* The earlier of these stands where two copies of a game differ. */
typedef enum how_ended { PLAYED_OUT, RESIGNED, GIVEN_UP, ONLY_HINTED } how_ended;

typedef struct ending {
    uint64_t id;
    uint32_t counter;
    uint32_t day;
    nf_game kind;
    uint32_t row;
    how_ended how;
    counted_as recorded;
    counted_as rated;
    uint32_t opponent;
    bool cleared;
} ending;

typedef struct model {
    size_t count;
    ending games[MOST_GAMES];

    /* The upgraded profile that each old total comes from, or NULL. */
    const profile *rows[GAME_COUNT][RECORD_ROWS];
    const profile *streaks[GAME_COUNT];
    uint32_t best_streaks[GAME_COUNT];
    const profile *rating;
} model;

void model_open(model *known, const profile *upgraded);
void model_add(model *known, ending heard);
void model_note_hint(model *known, uint64_t id, nf_game kind);
void model_reset(model *known, nf_game kind);
void model_merge(model *known, const model *sent);

/* The profile must have the model's wins, draws, losses, streaks and rating. */
void model_check(const model *known, const profile *player);

#endif
