/* The shipped puzzles. ninefold-miner writes the two lists. */
#include "coach/puzzle/puzzle.h"

#include "base/common.h"

#include <ninefold/notation.h>

typedef struct puzzle_row {
    const char *position;
    char solution[3];
    uint8_t goal;
    uint8_t moves;
    uint8_t difficulty;
} puzzle_row;

#define WIN(difficulty, moves, solution, position)                                                 \
    {position, solution, PUZZLE_WIN, moves, difficulty},
#define HOLD(difficulty, solution, position) {position, solution, PUZZLE_HOLD, 1, difficulty},

static const puzzle_row CLASSIC_PUZZLES[] = {
#include "puzzles/classic.def"
};

static const puzzle_row ULTIMATE_PUZZLES[] = {
#include "puzzles/ultimate.def"
};

uint32_t puzzle_count(nf_game game)
{
    return game == NF_CLASSIC ? COUNT_OF(CLASSIC_PUZZLES) : COUNT_OF(ULTIMATE_PUZZLES);
}

bool puzzle_get(nf_game game, uint32_t index, coach_puzzle *puzzle)
{
    if (index >= puzzle_count(game)) {
        return false;
    }
    const puzzle_row *row = game == NF_CLASSIC ? &CLASSIC_PUZZLES[index] : &ULTIMATE_PUZZLES[index];
    *puzzle = (coach_puzzle){.goal = row->goal, .moves = row->moves, .difficulty = row->difficulty};
    return nf_position_read(row->position, &puzzle->position) == NF_OK &&
           nf_move_read(game, row->solution, &puzzle->solution) == NF_OK;
}

uint32_t puzzle_of_day(nf_game game, uint32_t day)
{
    /* A prime above any count visits every index, and this one leaps far in both lists. */
    const uint64_t stride = 7669;
    return (uint32_t)(day * stride % puzzle_count(game));
}
