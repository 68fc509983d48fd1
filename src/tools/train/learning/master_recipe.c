#include "engine/internal.h"
#include "tools/train/learning/recipe.h"

/* Labels are TD(lambda) returns: this share of each comes from the label of the next position. */
static const float TD_LAMBDA = 0.8f;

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

void samples_add_game(sample_set *set, const training_game *game)
{
    game_state states[NF_MAX_MOVES + 1];
    game_replay(game, states);
    float label = states[game->count].result == NF_DRAW ? 0.5f : 0;
    for (uint32_t i = game->count; i-- > 0 && game->turns[i].chance != NOT_SEARCHED;) {
        /* What follows a random move says nothing of the position before it. */
        const float lambda = game->turns[i].at_random ? 0 : TD_LAMBDA;
        const float searched = (float)game->turns[i].chance / CHANCE_STEPS;
        label = (1 - lambda) * searched + lambda * (1 - label);
        if (state_winning_move(&states[i]) == NF_NO_MOVE) { /* a search never scores the others */
            samples_add(set, sample_of(&states[i], label));
        }
    }
}

/* With no network yet, Expert plays. */
static void write_game(nf_engine *engine, const uint8_t *weights, uint64_t nodes,
                       random_stream *dice, FILE *file)
{
    if (weights != NULL) {
        nf_engine_use_network(engine, weights);
    }
    const training_game game =
        selfplay_game(engine, weights != NULL ? NF_MASTER : NF_EXPERT, nodes, dice);
    game_file_write(file, &game);
}

static read_status read_game(FILE *file, sample_set *set)
{
    training_game game;
    const read_status status = game_file_read(file, &game);
    if (status == READ_DONE) {
        samples_add_game(set, &game);
    }
    return status;
}

static void list_inputs(const input_tables *tables, const sample *position, input_list *list)
{
    list->count = 0;
    for (uint32_t board = 0; board < 9; board++) {
        inputs_add_board(list, tables, board, position->patterns[board]);
    }
    if (position->target == NF_ANY_BOARD) {
        inputs_add_board(list, tables, FREE_CHOICE_PLACE, pattern_of(ALL_NINE, 0));
    } else {
        inputs_add_board(list, tables, FIRST_TARGET_PLACE + position->target,
                         position->patterns[position->target]);
    }
}

const network_recipe MASTER_RECIPE = {
    .shape = &MASTER_SHAPE,
    .extension = ".games",
    .games_per_file = 500,
    .hash_mib = 1, /* these searches are short, and a small table stays in the processor's cache */
    .passes = 15,
    .weight_decay = 0.25f,
    .write_game = write_game,
    .read_game = read_game,
    .list_inputs = list_inputs,
};
