#include "play/at.h"

#include <stdlib.h>

random_stream game_ids = {1};
uint32_t games_finished;
past_game last_finished;

uint32_t session_day = SOME_DAY;

profile copy_of(const profile *player)
{
    profile copy;
    if (!profile_copy(player, &copy)) {
        abort();
    }
    return copy;
}

void assign(profile *player, const profile *source)
{
    const profile copy = copy_of(source);
    profile_free(player);
    *player = copy;
}

void keep_totals(profile *player)
{
    static balance totals;
    totals = (balance){{player->variants[NF_CLASSIC].record, player->variants[NF_ULTIMATE].record},
                       .rating = player->rating};
    profile_free(player);
    if (!results_add_balance(&player->results, &totals)) {
        abort();
    }
}

static void ignore(void *context)
{
    (void)context;
}

static void note_finished(void *context, const past_game *ended)
{
    (void)context;
    games_finished++;
    last_finished = *ended;
}

session *at(profile *player)
{
    static session around;
    around = (session){.player = player,
                       .ids = {random_next(&game_ids)},
                       .listener = {NULL, ignore, ignore, note_finished},
                       .today = session_day};
    return &around;
}
