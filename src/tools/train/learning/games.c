#include "tools/train/learning/games.h"

#include "tools/cli/common/played_game.h"

#include <math.h>

/* Random moves take the games to positions that good play avoids, but a search has to judge. */
enum { SHORTEST_OPENING = 2, LONGEST_OPENING = 9, RANDOM_ONE_IN = 24 };

/* The label uses the network's own scale. A report's chance is steeper, and training on that would
 * steepen it further in every round. */
static uint16_t chance_steps(int32_t score)
{
    return (uint16_t)(CHANCE_STEPS / (1 + exp(-(double)score / SCORE_PER_LOGIT)));
}

training_game selfplay_game(nf_engine *engine, nf_level level, uint64_t nodes, random_stream *dice)
{
    const uint32_t opening =
        SHORTEST_OPENING + random_below(dice, LONGEST_OPENING - SHORTEST_OPENING + 1);
    nf_position position = nf_position_start(NF_ULTIMATE);
    training_game game = {0};
    while (nf_position_result(&position) == NF_UNFINISHED) {
        training_turn turn = {.at_random = true, .chance = NOT_SEARCHED};
        if (game.count >= opening) {
            const nf_limits limits = {.seed = random_next(dice), .nodes = nodes};
            nf_report report;
            require_ok(nf_engine_choose(engine, &position, level, &limits, &report));
            turn = (training_turn){report.move, random_below(dice, RANDOM_ONE_IN) == 0,
                                   chance_steps(report.score)};
        }
        if (turn.at_random) {
            turn.move = random_move(&position, dice);
        }
        game.turns[game.count++] = turn;
        require_ok(nf_position_play(&position, turn.move));
    }
    return game;
}

void game_replay(const training_game *game, game_state states[NF_MAX_MOVES + 1])
{
    states[0] = state_start(NF_ULTIMATE);
    for (uint32_t i = 0; i < game->count; i++) {
        states[i + 1] = state_after(&states[i], game->turns[i].move);
    }
}

/* In a file, a game is a byte for its length, then three for each turn: the move, with the top bit
 * set if it was random, and the chance, low byte first. */
enum { TURN_BYTES = 3, RANDOM_BIT = 0x80 };

void game_file_write(FILE *file, const training_game *game)
{
    (void)fputc((int)game->count, file);
    for (const training_turn *turn = game->turns; turn < game->turns + game->count; turn++) {
        const uint8_t bytes[TURN_BYTES] = {
            (uint8_t)(turn->move | (turn->at_random ? RANDOM_BIT : 0)), (uint8_t)turn->chance,
            (uint8_t)(turn->chance >> 8)};
        (void)fwrite(bytes, 1, sizeof bytes, file);
    }
}

read_status game_file_read(FILE *file, training_game *game)
{
    const int length = fgetc(file);
    if (length == EOF) {
        return ferror(file) ? READ_DAMAGED : READ_END;
    }
    uint8_t bytes[NF_MAX_MOVES][TURN_BYTES];
    game->count = (uint32_t)length;
    if (length > NF_MAX_MOVES || fread(bytes, TURN_BYTES, game->count, file) != game->count) {
        return READ_DAMAGED;
    }
    nf_position position = nf_position_start(NF_ULTIMATE);
    for (uint32_t i = 0; i < game->count; i++) {
        game->turns[i] = (training_turn){
            .move = bytes[i][0] & (RANDOM_BIT - 1),
            .at_random = bytes[i][0] >= RANDOM_BIT,
            .chance = (uint16_t)(bytes[i][1] | bytes[i][2] << 8),
        };
        if (nf_position_play(&position, game->turns[i].move) != NF_OK) {
            return READ_DAMAGED;
        }
    }
    return nf_position_result(&position) == NF_UNFINISHED ? READ_DAMAGED : READ_DONE;
}
