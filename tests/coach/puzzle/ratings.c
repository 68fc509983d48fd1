/* Even match tries the puzzles again, with other seeds than those that rated them. */
#include "coach/puzzle/collection.h"
#include "coach/truth.h"
#include "tools/miner/panel.h"

#include <stdio.h>

enum { SOLVERS = 5, WEAKEST = 400, SOLVER_STEP = 400, BANDS = 3, BAND_WIDTH = 700 };

/* Prints the table of docs/puzzles.md. */
TEST(stronger_engines_solve_more_puzzles_and_higher_rated_puzzles_are_solved_less)
{
    const uint32_t count = puzzle_count(NF_ULTIMATE);
    const uint32_t stride = ULTIMATE_SAMPLE > 0 ? 7 : 1;
    uint32_t tried[BANDS] = {0};
    uint32_t solved[SOLVERS][BANDS] = {{0}};
    random_stream dice = {UINT64_MAX / 3};
    for (uint32_t index = 0; index < count; index += stride) {
        const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, index);
        const int32_t band =
            smaller(puzzle_label_of(NF_ULTIMATE, index).rating / BAND_WIDTH, BANDS - 1);
        puzzle_course course;
        EXPECT(panel_course(test_engine(), &puzzle, &course) == NF_OK);
        tried[band]++;
        for (uint32_t solver = 0; solver < SOLVERS; solver++) {
            solved[solver][band] += panel_solves(
                test_engine(), &course, WEAKEST + solver * SOLVER_STEP, random_next(&dice));
        }
    }
    EXPECT(tried[0] > 0 && tried[1] > 0 && tried[2] > 0);
    uint32_t fewer = 0;
    for (uint32_t solver = 0; solver < SOLVERS; solver++) {
        const uint32_t *own = solved[solver];
        const uint32_t total = own[0] + own[1] + own[2];
        printf("| %u | %u%% | %u%% | %u%% | %u%% |\n", WEAKEST + solver * SOLVER_STEP,
               100 * own[0] / tried[0], 100 * own[1] / tried[1], 100 * own[2] / tried[2],
               100 * total / (tried[0] + tried[1] + tried[2]));
        ck_assert_uint_gt(total, fewer);
        ck_assert(own[0] * tried[2] > own[2] * tried[0]);
        fewer = total;
    }
}
