#include "tools/train/games/selfplay.h"

#include "engine/rules/node.h"

#include <math.h>

/* Random moves take the games to positions that good play avoids, but a search has to judge. */
enum { SHORTEST_OPENING = 2, LONGEST_OPENING = 9, RANDOM_ONE_IN = 24 };

/* The label uses the network's own scale. A report's chance is steeper, and training on that would
 * steepen it further in every round. */
static uint16_t chance_steps(int32_t score)
{
    return (uint16_t)(CHANCE_STEPS / (1 + exp(-(double)score / SCORE_PER_LOGIT)));
}

nf_status selfplay_game(nf_engine *engine, nf_level level, uint64_t nodes, random_stream *dice,
                        training_game *game)
{
    const uint32_t opening =
        SHORTEST_OPENING + random_below(dice, LONGEST_OPENING - SHORTEST_OPENING + 1);
    nf_position position = nf_position_start(NF_ULTIMATE);
    nf_status status = NF_OK;
    for (game->count = 0; status == NF_OK && nf_position_result(&position) == NF_UNFINISHED;) {
        training_turn turn = {.at_random = true, .chance = NOT_SEARCHED};
        if (game->count >= opening) {
            const nf_limits limits = {.seed = random_next(dice), .nodes = nodes};
            nf_report report = {0};
            status = nf_engine_choose(engine, &position, level, &limits, &report);
            turn = (training_turn){report.move, random_below(dice, RANDOM_ONE_IN) == 0,
                                   chance_steps(report.score)};
        }
        if (turn.at_random) {
            nf_move moves[NF_MAX_MOVES];
            const uint32_t count = (uint32_t)nf_position_moves(&position, moves);
            turn.move = moves[random_below(dice, count)];
        }
        game->turns[game->count++] = turn;
        status = status == NF_OK ? nf_position_play(&position, turn.move) : status;
    }
    return status;
}
