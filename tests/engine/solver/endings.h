/* Seeded endings, and a plain exhaustive search of them. */
#ifndef TESTS_ENGINE_SOLVER_ENDINGS_H
#define TESTS_ENGINE_SOLVER_ENDINGS_H

#include "engine/rules/state.h"
#include "support/positions.h"

/* A win is worth this, less the moves that it takes. */
enum { WIN = 100 };

static inline uint32_t open_squares(const nf_position *position)
{
    const uint32_t closed = nf_position_boards(position, NF_FIRST) |
                            nf_position_boards(position, NF_SECOND) |
                            nf_position_boards(position, NF_NOBODY);
    uint32_t count = 0;
    for (uint32_t square = 0; square < NF_MAX_MOVES; square++) {
        count += (closed >> square / 9 & 1) == 0 &&
                 nf_position_piece(position, (nf_move)square) == NF_NOBODY;
    }
    return count;
}

/* An unfinished position with at most so many squares left to play in. */
static inline nf_position any_ending(uint32_t squares, random_stream *dice)
{
    nf_position position = nf_position_start(NF_ULTIMATE);
    while (open_squares(&position) > squares) {
        position = position_with(position, any_move(&position, dice));
        position = is_over(&position) ? nf_position_start(NF_ULTIMATE) : position;
    }
    return position;
}

/* What a move is worth to the one who plays it, if that is below `enough`; or else at least that.
 * `moves` counts from the root, this one included. No table, no ordering, no other shortcut. */
static inline int32_t worth_within(const game_state *state, nf_move move, int32_t moves,
                                   int32_t least, int32_t enough)
{
    const game_state next = state_after(state, move);
    if (next.result != NF_UNFINISHED) {
        return next.result == NF_DRAW ? 0 : WIN - moves;
    }
    nf_move replies[NF_MAX_MOVES];
    const size_t count = state_moves(&next, replies);
    for (size_t i = 0; i < count && enough > least; i++) {
        enough = smaller(enough, -worth_within(&next, replies[i], moves + 1, -enough, -least));
    }
    return enough;
}

static inline int32_t true_worth(const nf_position *position, nf_move move)
{
    EXPECT(nf_position_check(position, move) == NF_OK);
    const game_state state = state_of(position);
    return worth_within(&state, move, 1, -WIN, WIN);
}

static inline nf_verdict true_verdict(int32_t worth)
{
    return worth > 0 ? NF_PROVED_WIN : worth < 0 ? NF_PROVED_LOSS : NF_PROVED_DRAW;
}

static inline bool is_exact(const nf_report *report, int32_t worth)
{
    const int32_t moves = worth == 0 ? 0 : WIN - larger(worth, -worth);
    const double chance = worth > 0 ? 1 : worth < 0 ? 0 : 0.5;
    return report->verdict == true_verdict(worth) && report->moves_to_end == (uint32_t)moves &&
           report->chance == chance;
}

#endif
