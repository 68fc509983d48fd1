/* A game from the empty board: its moves, and the position that they have led to. */
#ifndef TOOLS_CLI_HISTORY_H
#define TOOLS_CLI_HISTORY_H

#include "base/random.h"
#include "words/words.h"

#include <ninefold/ninefold.h>

typedef struct history {
    nf_position position;
    nf_move moves[NF_MAX_MOVES];
    size_t count;
} history;

nf_status history_play(history *game, nf_move move);

/* The game must not be over. */
nf_move random_move(const nf_position *position, random_stream *stream);

/* So many random moves, or fewer if one of them would end the game. */
history history_at_random(nf_game game, uint32_t length, random_stream *stream);

/* The moves with a space before each. */
sentence move_list(const nf_move moves[], size_t count);

#endif
