/* Games of the engine against itself, to learn from. */
#ifndef TOOLS_TRAIN_GAMES_SELFPLAY_H
#define TOOLS_TRAIN_GAMES_SELFPLAY_H

#include "base/random.h"
#include "tools/train/games/game_file.h"

#include <ninefold/engine.h>

/* The game follows from the engine's network, the level, the nodes for a move, and the dice. */
nf_status selfplay_game(nf_engine *engine, nf_level level, uint64_t nodes, random_stream *dice,
                        training_game *game);

#endif
