/* What an nf_position holds, and the rules on it. Inline, because searches spend their time here.
 *
 * Classic is Ultimate with boards 1 to 8 closed from the start, and won by a single board. */
#ifndef ENGINE_RULES_STATE_H
#define ENGINE_RULES_STATE_H

#include "engine/rules/squares.h"

#include <string.h>

typedef struct game_state {
    uint16_t pieces[9][2]; /* by board, then side */
    uint16_t won[2];
    uint16_t closed;
    uint16_t playable; /* empty once the game is over */
    uint8_t target;    /* a board or NF_ANY_BOARD */
    uint8_t mover;     /* an nf_side */
    uint8_t result;    /* an nf_result */
    uint8_t game;      /* an nf_game */
} game_state;

/* A position is a state, and then a checksum that shows that the library made it. */
enum { STATE_WORDS = sizeof(game_state) / sizeof(uint64_t) };
_Static_assert(sizeof(game_state) % sizeof(uint64_t) == 0, "the checksum must cover it all");
_Static_assert(sizeof(game_state) < sizeof(nf_position), "a position must hold a state");

static inline uint64_t position_checksum(const nf_position *position)
{
    uint64_t sum = 1;
    for (uint32_t i = 0; i < STATE_WORDS; i++) {
        sum += position->opaque[i] * (UINT64_C(0x9e3779b97f4a7c15) * (2 * i + 1));
    }
    return sum;
}

/* False for NULL, and for bytes that the library cannot have made. `state` is then a finished
 * Classic game with no pieces. */
bool nf_state_read(const nf_position *position, game_state *state);

/* The position must already have been validated. */
static inline game_state state_of(const nf_position *position)
{
    game_state state;
    memcpy(&state, position, sizeof state);
    return state;
}

static inline nf_position position_of(const game_state *state)
{
    nf_position position = {{0}};
    memcpy(&position, state, sizeof *state);
    position.opaque[STATE_WORDS] = position_checksum(&position);
    return position;
}

static inline uint16_t state_empty_squares(const game_state *state, uint32_t board)
{
    return ALL_NINE & (uint16_t) ~(state->pieces[board][0] | state->pieces[board][1]);
}

/* The empty squares with which a side would win an open board. */
static inline uint16_t state_winning_squares(const game_state *state, uint32_t side, uint32_t board)
{
    return completing_squares(state->pieces[board][side]) & state_empty_squares(state, board);
}

/* The open boards with which a side would win the game. */
static inline uint16_t state_winning_boards(const game_state *state, uint32_t side)
{
    const uint16_t boards =
        state->game == NF_CLASSIC ? ALL_NINE : completing_squares(state->won[side]);
    return boards & (uint16_t)~state->closed;
}

static inline void state_send_to(game_state *state, uint32_t board)
{
    const bool free_choice = set_has(state->closed, board);
    state->target = (uint8_t)(free_choice ? NF_ANY_BOARD : board);
    state->playable = free_choice ? ALL_NINE & (uint16_t)~state->closed : set_of(board);
}

static inline void state_finish(game_state *state, nf_result result)
{
    state->result = (uint8_t)result;
    state->target = NF_ANY_BOARD;
    state->playable = 0;
}

static inline nf_result win_for(uint32_t side)
{
    return side == NF_FIRST ? NF_FIRST_WINS : NF_SECOND_WINS;
}

static inline bool state_allows(const game_state *state, nf_move move)
{
    return move < NF_MAX_MOVES && set_has(state->playable, nf_move_board(move)) &&
           set_has(state_empty_squares(state, nf_move_board(move)), nf_move_square(move));
}

/* The move must be legal. */
static inline void state_play(game_state *state, nf_move move)
{
    const uint32_t board = nf_move_board(move);
    const uint32_t square = nf_move_square(move);
    const uint32_t side = state->mover;
    const uint16_t own = state->pieces[board][side] | set_of(square);
    state->pieces[board][side] = own;
    state->mover = (uint8_t)(side ^ 1);

    if (has_row(own)) {
        const bool wins_game = set_has(state_winning_boards(state, side), board);
        state->won[side] |= set_of(board);
        state->closed |= set_of(board);
        if (wins_game) {
            state_finish(state, win_for(side));
            return;
        }
    } else if ((own | state->pieces[board][side ^ 1]) == ALL_NINE) {
        state->closed |= set_of(board);
    }
    if (state->closed == ALL_NINE) {
        state_finish(state, NF_DRAW);
    } else {
        state_send_to(state, square);
    }
}

static inline game_state state_after(const game_state *state, nf_move move)
{
    game_state next = *state;
    state_play(&next, move);
    return next;
}

/* In rising order. */
static inline uint32_t state_moves(const game_state *state, nf_move moves[NF_MAX_MOVES])
{
    uint32_t count = 0;
    for (uint32_t boards = state->playable; boards != 0; boards &= boards - 1) {
        const uint32_t board = set_first(boards);
        for (uint32_t empty = state_empty_squares(state, board); empty != 0; empty &= empty - 1) {
            moves[count++] = nf_move_at(board, set_first(empty));
        }
    }
    return count;
}

/* A move that wins the game at once, or NF_NO_MOVE. */
static inline nf_move state_winning_move(const game_state *state)
{
    uint32_t boards = state->playable & state_winning_boards(state, state->mover);
    for (; boards != 0; boards &= boards - 1) {
        const uint32_t squares = state_winning_squares(state, state->mover, set_first(boards));
        if (squares != 0) {
            return nf_move_at(set_first(boards), set_first(squares));
        }
    }
    return NF_NO_MOVE;
}

static inline uint32_t state_piece_count(const game_state *state, uint32_t side)
{
    uint32_t count = 0;
    for (uint32_t board = 0; board < 9; board++) {
        count += set_size(state->pieces[board][side]);
    }
    return count;
}

static inline game_state state_start(nf_game game)
{
    const uint16_t open = game == NF_CLASSIC ? set_of(0) : ALL_NINE;
    return (game_state){
        .closed = ALL_NINE & (uint16_t)~open,
        .playable = open,
        .target = NF_ANY_BOARD,
        .game = (uint8_t)game,
    };
}

#endif
