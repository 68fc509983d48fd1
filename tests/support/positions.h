/* Moves and positions from text, for tests. Anything illegal fails the test. */
#ifndef TESTS_SUPPORT_POSITIONS_H
#define TESTS_SUPPORT_POSITIONS_H

#include "base/common.h"
#include "base/random.h"
#include "support/test.h"

#include <ninefold/ninefold.h>

/* Check notes every assertion that passes, which is too slow for a loop of millions. */
#define EXPECT(condition) ((condition) ? (void)0 : ck_abort_msg("not true: %s", #condition))

/* Reads one move of a list such as "e5 d4", and steps past it. */
static inline nf_move next_move(nf_game kind, const char **moves)
{
    const char name[] = {(*moves)[0], (*moves)[1], '\0'};
    nf_move move = NF_NO_MOVE;
    EXPECT(nf_move_read(kind, name, &move) == NF_OK);
    *moves += (*moves)[2] == ' ' ? 3 : 2;
    return move;
}

static inline nf_move move_named(nf_game kind, const char *name)
{
    return next_move(kind, &name);
}

static inline nf_position position_with(nf_position position, nf_move move)
{
    EXPECT(nf_position_play(&position, move) == NF_OK);
    return position;
}

static inline nf_position position_after(nf_game kind, const char *moves)
{
    nf_position position = nf_position_start(kind);
    while (*moves != '\0') {
        position = position_with(position, next_move(kind, &moves));
    }
    return position;
}

static inline nf_position position_from(const char *fen)
{
    nf_position position;
    EXPECT(nf_position_read(fen, &position) == NF_OK);
    return position;
}

static inline bool is_over(const nf_position *position)
{
    return nf_position_result(position) != NF_UNFINISHED;
}

static inline nf_move any_move(const nf_position *position, random_stream *dice)
{
    nf_move moves[NF_MAX_MOVES];
    const size_t count = nf_position_moves(position, moves);
    EXPECT(count > 0);
    return moves[random_below(dice, (uint32_t)count)];
}

/* After this many random moves, or the last position before the game would end. */
static inline nf_position any_position(nf_game kind, uint32_t moves, random_stream *dice)
{
    nf_position position = nf_position_start(kind);
    for (; moves > 0; moves--) {
        const nf_position next = position_with(position, any_move(&position, dice));
        if (is_over(&next)) {
            break;
        }
        position = next;
    }
    return position;
}

#endif
