#include "play/at.h"

random_stream game_ids = {1};
uint32_t games_finished;
past_game last_finished;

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
                       .today = SOME_DAY};
    return &around;
}
