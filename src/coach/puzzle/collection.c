/* ninefold-miner writes the two lists. */
#include "coach/puzzle/collection.h"

#include <ninefold/notation.h>

#include <assert.h>

enum { DAILY_LOWEST = 700, DAILY_HIGHEST = 1300, DAILY_MOST_MOVES = 4 };

/* A pointer to each position would have to be relocated at every start. */
typedef struct puzzle_row {
    uint8_t goal;
    uint8_t moves;
    char solution[3];
    char position[sizeof(nf_fen)];
    puzzle_label label;
} puzzle_row;

#define MOTIF_BIT(name) name = 1 << MOTIF_##name,
enum { PUZZLE_MOTIFS(MOTIF_BIT) };

#define PUZZLE(goal, moves, solution, position, rating, motifs)                                    \
    {PUZZLE_##goal, moves, solution, position, {rating, motifs}},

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

static const puzzle_row *row_of(nf_game game, uint32_t index)
{
    assert(index < puzzle_count(game));
    return game == NF_CLASSIC ? &CLASSIC_PUZZLES[index] : &ULTIMATE_PUZZLES[index];
}

/* The tests read every row. */
coach_puzzle puzzle_get(nf_game game, uint32_t index)
{
    const puzzle_row *row = row_of(game, index);
    coach_puzzle puzzle = {.goal = row->goal, .moves = row->moves, .shipped = true};
    nf_position_read(row->position, &puzzle.position);
    nf_move_read(game, row->solution, &puzzle.solution);
    return puzzle;
}

puzzle_label puzzle_label_of(nf_game game, uint32_t index)
{
    return row_of(game, index)->label;
}

bool puzzle_suits_a_day(nf_game game, uint32_t index)
{
    const puzzle_row *row = row_of(game, index);
    return game == NF_CLASSIC ||
           (row->goal != PUZZLE_ESTIMATE && row->moves <= DAILY_MOST_MOVES &&
            row->label.rating >= DAILY_LOWEST && row->label.rating <= DAILY_HIGHEST);
}

uint32_t puzzle_of_day(nf_game game, uint32_t day)
{
    uint32_t suitable = 0;
    for (uint32_t index = 0; index < puzzle_count(game); index++) {
        suitable += puzzle_suits_a_day(game, index);
    }
    assert(suitable > 0);
    uint32_t index = 0;
    for (uint64_t place = (uint64_t)day * PUZZLE_STRIDE % suitable;
         !puzzle_suits_a_day(game, index) || place-- > 0;) {
        index++;
    }
    return index;
}
