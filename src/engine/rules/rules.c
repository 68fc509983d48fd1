#include <ninefold/rules.h>

#include "engine/rules/state.h"

const char *nf_version(void)
{
    return NINEFOLD_VERSION;
}

static uint32_t board_count(const game_state *state)
{
    return state->game == NF_CLASSIC ? 1 : 9;
}

static bool is_player(nf_side side)
{
    return side == NF_FIRST || side == NF_SECOND;
}

nf_position nf_position_start(nf_game game)
{
    const game_state state = state_start(game == NF_CLASSIC ? NF_CLASSIC : NF_ULTIMATE);
    return position_of(&state);
}

nf_status nf_position_check(const nf_position *position, nf_move move)
{
    const game_state state = state_of(position);
    const uint32_t board = nf_move_board(move);
    if (board >= board_count(&state)) {
        return NF_OFF_THE_BOARD;
    }
    if (state.result != NF_UNFINISHED) {
        return NF_GAME_OVER;
    }
    if (set_has(state.closed, board)) {
        return NF_BOARD_CLOSED;
    }
    if (!set_has(state_empty_squares(&state, board), nf_move_square(move))) {
        return NF_SQUARE_TAKEN;
    }
    return set_has(state.playable, board) ? NF_OK : NF_WRONG_BOARD;
}

nf_status nf_position_play(nf_position *position, nf_move move)
{
    const nf_status status = nf_position_check(position, move);
    if (status == NF_OK) {
        game_state state = state_of(position);
        state_play(&state, move);
        *position = position_of(&state);
    }
    return status;
}

size_t nf_position_moves(const nf_position *position, nf_move moves[NF_MAX_MOVES])
{
    const game_state state = state_of(position);
    return state_moves(&state, moves);
}

bool nf_position_equal(const nf_position *left, const nf_position *right)
{
    const game_state one = state_of(left);
    const game_state other = state_of(right);
    return one.game == other.game && one.playable == other.playable &&
           memcmp(one.pieces, other.pieces, sizeof one.pieces) == 0;
}

nf_game nf_position_game(const nf_position *position)
{
    return (nf_game)state_of(position).game;
}

nf_side nf_position_mover(const nf_position *position)
{
    return (nf_side)state_of(position).mover;
}

nf_result nf_position_result(const nf_position *position)
{
    return (nf_result)state_of(position).result;
}

nf_side nf_position_piece(const nf_position *position, nf_move square)
{
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        const uint16_t pieces = nf_position_pieces(position, side, nf_move_board(square));
        if (set_has(pieces, nf_move_square(square))) {
            return side;
        }
    }
    return NF_NOBODY;
}

uint16_t nf_position_pieces(const nf_position *position, nf_side side, uint32_t board)
{
    const game_state state = state_of(position);
    if (board >= board_count(&state)) {
        return 0;
    }
    return is_player(side) ? state.pieces[board][side] : state_empty_squares(&state, board);
}

uint16_t nf_position_boards(const nf_position *position, nf_side side)
{
    const game_state state = state_of(position);
    if (is_player(side)) {
        return state.won[side];
    }
    const uint32_t in_play = set_of(board_count(&state)) - 1u;
    return (uint16_t)(in_play & (uint32_t)(state.closed ^ state.won[0] ^ state.won[1]));
}

uint32_t nf_position_target(const nf_position *position)
{
    const game_state state = state_of(position);
    return state.game == NF_CLASSIC ? 0 : state.target;
}

uint16_t nf_position_playable(const nf_position *position)
{
    return state_of(position).playable;
}

uint16_t nf_row(uint32_t index)
{
    return index < NF_ROWS ? ROWS[index] : 0;
}

static uint64_t count_moves(const game_state *state)
{
    uint64_t count = 0;
    for (uint32_t boards = state->playable; boards != 0; boards &= boards - 1) {
        count += set_size(state_empty_squares(state, set_first(boards)));
    }
    return count;
}

static uint64_t count_sequences(const game_state *state, uint32_t depth)
{
    if (depth == 1) {
        return count_moves(state);
    }
    nf_move moves[NF_MAX_MOVES];
    const uint32_t count = state_moves(state, moves);
    uint64_t sequences = 0;
    for (uint32_t i = 0; i < count; i++) {
        const game_state next = state_after(state, moves[i]);
        sequences += count_sequences(&next, depth - 1);
    }
    return sequences;
}

uint64_t nf_perft(const nf_position *position, uint32_t depth)
{
    const game_state state = state_of(position);
    return depth == 0 ? 1 : count_sequences(&state, depth);
}
