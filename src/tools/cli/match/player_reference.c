/* The yardstick for Classic's levels: it takes a win, blocks four times in five, and otherwise
 * plays at random. It shares no code with them, so tuning a level cannot move it. */
#include "tools/cli/match/player.h"

static bool completes_a_row(const nf_position *position, nf_side side, nf_move square)
{
    const uint32_t pieces = nf_position_pieces(position, side, 0) | 1u << square;
    for (uint32_t index = 0; index < NF_ROWS; index++) {
        if ((pieces & nf_row(index)) == nf_row(index)) {
            return true;
        }
    }
    return false;
}

/* Any one of the empty squares that would give the side a row, or NF_NO_MOVE. */
static nf_move winning_square(const nf_position *position, nf_side side, random_stream *stream)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    uint32_t found = 0;
    for (size_t index = 0; index < count; index++) {
        if (completes_a_row(position, side, moves[index])) {
            moves[found++] = moves[index];
        }
    }
    return found > 0 ? moves[random_below(stream, found)] : (nf_move)NF_NO_MOVE;
}

static bool choose(player *self, const played_game *game, nf_move *move)
{
    const nf_position *position = &game->position;
    const nf_side mover = nf_position_mover(position);
    *move = winning_square(position, mover, &self->stream);
    if (*move == NF_NO_MOVE && random_below(&self->stream, 5) < 4) {
        *move = winning_square(position, mover == NF_FIRST ? NF_SECOND : NF_FIRST, &self->stream);
    }
    if (*move == NF_NO_MOVE) {
        *move = random_move(position, &self->stream);
    }
    return true;
}

const player_kind REFERENCE_PLAYER = {.choose = choose};

static bool choose_at_random(player *self, const played_game *game, nf_move *move)
{
    *move = random_move(&game->position, &self->stream);
    return true;
}

const player_kind RANDOM_PLAYER = {.choose = choose_at_random};
