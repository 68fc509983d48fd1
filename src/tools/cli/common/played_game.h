/* A game from the empty board: its moves, and the position that they have led to. */
#ifndef TOOLS_CLI_COMMON_PLAYED_GAME_H
#define TOOLS_CLI_COMMON_PLAYED_GAME_H

#include "base/random.h"
#include "words/words.h"

#include <ninefold/ninefold.h>

typedef struct played_game {
    nf_position position;
    nf_move moves[NF_MAX_MOVES];
    size_t count;
} played_game;

nf_status played_game_add(played_game *game, nf_move move);

/* The game must not be over. */
nf_move random_move(const nf_position *position, random_stream *stream);

/* Plays `length` random moves, or fewer if one of them would end the game. */
played_game random_game(nf_game game, uint32_t length, random_stream *stream);

/* The moves with a space before each. */
sentence move_list(const nf_move moves[], size_t count);

#endif
