/* Games of the engine against itself, to learn from. */
#ifndef TRAIN_SELFPLAY_H
#define TRAIN_SELFPLAY_H

#include "base/random.h"
#include "train/record.h"

#include <ninefold/engine.h>

/* The game follows from the engine's network, the level, the nodes for a move, and the dice. */
nf_status selfplay_game(nf_engine *engine, nf_level level, uint64_t nodes, random_stream *dice,
                        recorded_game *game);

#endif
