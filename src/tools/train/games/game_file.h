/* Self-play games, and the files that hold them. */
#ifndef TOOLS_TRAIN_GAMES_GAME_FILE_H
#define TOOLS_TRAIN_GAMES_GAME_FILE_H

#include "tools/train/learning/recipe.h"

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

/* A failure shows in the file's error flag. */
void game_file_write(FILE *file, const training_game *game);

/* Only a whole, legal game is read. */
read_status game_file_read(FILE *file, training_game *game);

#endif
