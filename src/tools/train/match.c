#include "engine/internal.h"
#include "tools/cli/match/series.h"
#include "tools/train/steps.h"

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

double network_match(const training_plan *plan, const char *first, const char *second)
{
    const char *names[SIDES] = {first, second};
    series_plan games = {.games = (uint32_t)plan->games, .jobs = plan->jobs, .seed = plan->seed};
    network_kind kinds[SIDES];
    for (size_t side = 0; side < SIDES; side++) {
        kinds[side] = (network_kind){LEVEL_PLAYER, disk_read_network(names[side], &MASTER_SHAPE)};
        kinds[side].kind.open = open_with_network;
        games.entrants[side] = (entrant){
            .kind = &kinds[side].kind,
            .name = names[side],
            .game = NF_ULTIMATE,
            .level = NF_MASTER,
            .allowed = {.nodes = plan->nodes},
        };
    }
    tally results;
    if (series_play(&games, &results) != EXIT_DONE) {
        exit(EXIT_FAILED); /* the series has said why */
    }
    free(kinds[SIDE_A].file);
    free(kinds[SIDE_B].file);
    const interval range = tally_interval(&results);
    const double lead = elo_from_share(tally_share(&results));
    printf("+%" PRIu32 " =%" PRIu32 " -%" PRIu32 ": %+.0f Elo (95%% interval %+.0f to %+.0f)\n",
           results.games[WON], results.games[DRAWN], results.games[LOST], lead,
           elo_from_share(range.low), elo_from_share(range.high));
    return lead;
}
