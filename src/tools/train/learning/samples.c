#include "tools/train/learning/samples.h"

#include "engine/network/network.h"

#include <stdlib.h>

/* How much of a label comes from the next one, and so from the rest of the game. */
static const float HINDSIGHT = 0.8f;

sample sample_of(const game_state *state, float label)
{
    sample made = {
        .target = state->target, .head = (uint8_t)network_head_for(state->closed), .label = label};
    for (uint32_t board = 0; board < 9; board++) {
        const uint16_t *pieces = state->pieces[board];
        made.patterns[board] = (uint16_t)pattern_of(pieces[state->mover], pieces[state->mover ^ 1]);
    }
    return made;
}

static bool make_room(sample_set *set)
{
    if (set->room - set->count >= NF_MAX_MOVES) {
        return true;
    }
    const size_t room = 2 * set->room + NF_MAX_MOVES;
    sample *grown = realloc(set->samples, room * sizeof *grown);
    if (grown != NULL) {
        *set = (sample_set){grown, set->count, room};
    }
    return grown != NULL;
}

bool samples_add_game(sample_set *set, const training_game *game)
{
    if (!make_room(set)) {
        return false;
    }
    game_state states[NF_MAX_MOVES + 1] = {state_start(NF_ULTIMATE)};
    for (uint32_t i = 0; i < game->count; i++) {
        states[i + 1] = state_after(&states[i], game->turns[i].move);
    }
    float label = states[game->count].result == NF_DRAW ? 0.5f : 0;
    for (uint32_t i = game->count; i-- > 0 && game->turns[i].chance != NOT_SEARCHED;) {
        /* What follows a random move says nothing of the position before it. */
        const float hindsight = game->turns[i].at_random ? 0 : HINDSIGHT;
        const float searched = (float)game->turns[i].chance / CHANCE_STEPS;
        label = (1 - hindsight) * searched + hindsight * (1 - label);
        if (state_winning_move(&states[i]) == NF_NO_MOVE) { /* a search never scores the others */
            set->samples[set->count++] = sample_of(&states[i], label);
        }
    }
    return true;
}
