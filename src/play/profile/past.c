#include "play/profile/past.h"

#include <stdlib.h>
#include <string.h>

bool past_game_take(profile *player, uint32_t today, past_game *ended)
{
    game *current = &player->variants[player->kind].slots[player->opponent].current;
    if (!profile_rules(player)->is_kept || !game_is_over(current) || current->in_history ||
        current->counted == COUNTED_ELSEWHERE) {
        return false;
    }
    current->in_history = true;
    *ended = (past_game){
        .id = current->id,
        .start = current->start,
        .day = today,
        .against = player->opponent,
        .starter = profile_seat(player, NF_FIRST).colour,
        .computer = current->computer,
        .result = game_result(current),
        .resigned = game_resigner(current),
        .length = current->shown,
    };
    if (profile_rules(player)->counts == COUNTS_FOR_LEVEL) {
        ended->level = current->lowest_level;
    } else if (current->computer != NF_NOBODY) {
        ended->level = profile_seat(player, current->computer).level;
    }
    memcpy(ended->moves, current->moves, current->shown);
    return true;
}

colour past_game_colour_of(const past_game *ended, nf_side side)
{
    return side == NF_FIRST ? ended->starter : other_colour(ended->starter);
}

counted_as past_game_outcome(const past_game *ended)
{
    const nf_side red = ended->starter == RED ? NF_FIRST : NF_SECOND;
    return outcome_for(ended->computer == NF_NOBODY ? red : other_side(ended->computer),
                       ended->result);
}

game past_game_load(const past_game *ended)
{
    game loaded = game_of_moves(&ended->start, ended->moves, ended->length, ended->id);
    loaded.starter = ended->starter;
    loaded.computer = ended->computer;
    loaded.resigned = ended->resigned;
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
