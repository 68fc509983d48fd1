#include "tools/cli/common/played_game.h"

#include <assert.h>
#include <stdio.h>

nf_status played_game_add(played_game *game, nf_move move)
{
    const nf_status status = nf_position_play(&game->position, move);
    if (status == NF_OK) {
        assert(game->count < NF_MAX_MOVES);
        game->moves[game->count++] = move;
    }
    return status;
}

nf_move random_move(const nf_position *position, random_stream *stream)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    return moves[random_below(stream, (uint32_t)count)];
}

played_game random_game(nf_game game, uint32_t length, random_stream *stream)
{
    played_game so_far = {.position = nf_position_start(game)};
    while (so_far.count < length) {
        played_game longer = so_far;
        played_game_add(&longer, random_move(&longer.position, stream));
        if (nf_position_result(&longer.position) != NF_UNFINISHED) {
            break;
        }
        so_far = longer;
    }
    return so_far;
}

sentence move_list(const nf_move moves[], size_t count)
{
    _Static_assert(NF_MAX_MOVES * sizeof " e5" < SENTENCE_SIZE, "a whole game must fit");
    sentence list = {""};
    size_t length = 0;
    for (size_t index = 0; index < count; index++) {
        const nf_move_name name = nf_move_write(moves[index]);
        length += (size_t)snprintf(list.text + length, sizeof list.text - length, " %s", name.text);
    }
    return list;
}
