#include "play/profile/past.h"

#include <stdlib.h>
#include <string.h>

past_game past_game_of(const game *ended, opponent against, uint32_t today)
{
    past_game kept = {
        .id = ended->id,
        .start = ended->start,
        .day = today,
        .against = against,
        .seats = {ended->seats[NF_FIRST], ended->seats[NF_SECOND]},
        .resigned = game_resigner(ended),
        .clock = ended->clock,
        .length = ended->shown,
    };
    if (rules_against[against].counts == COUNTS_FOR_LEVEL) {
        kept.seats[other_side(game_lone_person(ended))].level = ended->lowest_level;
    }
    memcpy(kept.moves, ended->moves, ended->shown);
    return kept;
}

game past_game_load(const past_game *ended)
{
    game loaded = game_of_moves(&ended->start, ended->moves, ended->length, ended->id);
    memcpy(loaded.seats, ended->seats, sizeof loaded.seats);
    loaded.resigned = ended->resigned;
    loaded.clock = ended->clock;
    loaded.in_history = true;
    return loaded;
}

void past_games_free(past_games *list)
{
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        free(list->rows[kind]);
    }
    *list = (past_games){0};
}
