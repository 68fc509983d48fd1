#include "tools/cli/match/player.h"

#include "words/errors.h"

static bool succeeded(player *self, nf_status status)
{
    if (status != NF_OK) {
        self->problem = words_plain(words_status(status));
    }
    return status == NF_OK;
}

static bool open_level(player *self)
{
    self->engine = effort_create_engine(self->who->allowed);
    return succeeded(self, self->engine != NULL ? NF_OK : NF_NO_MEMORY);
}

static bool choose(player *self, const played_game *game, nf_move *move)
{
    const nf_limits limits = effort_limits(self->who->allowed, random_next(&self->stream));
    nf_report report = {.move = NF_NO_MOVE};
    const entrant *who = self->who;
    const nf_status status =
        who->rating != 0
            ? nf_engine_choose_rated(self->engine, &game->position, who->rating, &limits, &report)
            : nf_engine_choose(self->engine, &game->position, who->level, &limits, &report);
    *move = report.move;
    return succeeded(self, status);
}

static void close_level(player *self)
{
    nf_engine_destroy(self->engine);
}

const player_kind LEVEL_PLAYER = {.open = open_level, .choose = choose, .close = close_level};
