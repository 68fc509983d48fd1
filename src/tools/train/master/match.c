#include "tools/train/master/match.h"

#include "engine/internal.h"
#include "tools/train/files/disk.h"

#include <inttypes.h>
#include <stdlib.h>

/* A level's player that has another network. */
typedef struct network_kind {
    player_kind kind;
    uint8_t *file;
} network_kind;

static bool open_with_network(player *self)
{
    const network_kind *own = (const network_kind *)self->who->kind;
    if (!LEVEL_PLAYER.open(self)) {
        return false;
    }
    nf_engine_use_network(self->engine, own->file);
    return true;
}

bool network_match(const network_match_plan *plan, double *lead)
{
    series_plan games = {.games = plan->games, .jobs = plan->jobs, .seed = plan->seed};
    network_kind kinds[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        kinds[side] =
            (network_kind){LEVEL_PLAYER, disk_read_network(plan->networks[side], &MASTER_SHAPE)};
        kinds[side].kind.open = open_with_network;
        games.entrants[side] = (entrant){
            .kind = &kinds[side].kind,
            .name = plan->networks[side],
            .game = NF_ULTIMATE,
            .level = NF_MASTER,
            .allowed = {.nodes = plan->nodes},
        };
    }
    tally results;
    const bool played = kinds[SIDE_A].file != NULL && kinds[SIDE_B].file != NULL &&
                        series_play(&games, &results) == EXIT_DONE;
    if (played) {
        const interval range = tally_interval(&results);
        *lead = elo_from_share(tally_share(&results));
        printf("+%" PRIu32 " =%" PRIu32 " -%" PRIu32 ": %+.0f Elo (95%% interval %+.0f to %+.0f)\n",
               results.games[WON], results.games[DRAWN], results.games[LOST], *lead,
               elo_from_share(range.low), elo_from_share(range.high));
    }
    free(kinds[SIDE_A].file);
    free(kinds[SIDE_B].file);
    return played;
}
