/* Games of the engine against itself, to learn from, and the files that hold them. */
#ifndef TOOLS_TRAIN_LEARNING_GAMES_H
#define TOOLS_TRAIN_LEARNING_GAMES_H

#include "tools/train/files/disk.h"

#include <ninefold/engine.h>

enum { CHANCE_STEPS = 65534, NOT_SEARCHED = 65535 };

typedef struct training_turn {
    nf_move move;
    bool at_random;  /* or else the search chose it */
    uint16_t chance; /* the mover's before the move, of CHANCE_STEPS, or NOT_SEARCHED */
} training_turn;

typedef struct training_game {
    uint32_t count;
    training_turn turns[NF_MAX_MOVES];
} training_game;

/* The game follows from the engine's network, the level, the nodes for a move, and the dice. */
training_game selfplay_game(nf_engine *engine, nf_level level, uint64_t nodes, random_stream *dice);

/* The position before each turn, and then the last. */
void game_replay(const training_game *game, game_state states[NF_MAX_MOVES + 1]);

typedef enum read_status { READ_DONE, READ_END, READ_DAMAGED } read_status;

/* A failure shows in the file's error flag. */
void game_file_write(FILE *file, const training_game *game);

/* Only a whole, legal game is read. */
read_status game_file_read(FILE *file, training_game *game);

#endif
