#include "tools/miner/panel.h"

#include "base/random.h"

#include <ninefold/rating.h>

#include <math.h>

/* One try at each of these ratings. */
enum { LOWEST = NF_LOWEST_RATING, HIGHEST = 2100, STEP = 40, ROUNDING = 10, HIGHEST_GIVEN = 2600 };

nf_status panel_course(nf_engine *engine, const coach_puzzle *puzzle, puzzle_course *course)
{
    *course = (puzzle_course){.turns = 1, .positions = {puzzle->position}};
    course->accepted[0][puzzle->solution] = true;
    nf_position position = puzzle->position;
    for (uint8_t turn = 0; puzzle->moves > 1 && turn < puzzle->moves; turn++) {
        nf_analysis analysis;
        const nf_status status =
            nf_engine_analyse(engine, &position, &(nf_limits){.infinite = true}, &analysis);
        if (status != NF_OK) {
            return status;
        }
        course->positions[turn] = position;
        course->turns = (uint8_t)(turn + 1);
        for (const nf_report *each = analysis.moves; each < analysis.moves + analysis.count;
             each++) {
            course->accepted[turn][each->move] = each->verdict == NF_PROVED_WIN;
        }
        for (uint32_t step = 0; step < 2 && step < analysis.moves[0].line_length; step++) {
            nf_position_play(&position, analysis.moves[0].line[step]);
        }
    }
    return NF_OK;
}

bool panel_solves(nf_engine *engine, const puzzle_course *course, uint32_t rating, uint64_t seed)
{
    random_stream dice = {seed};
    for (uint8_t turn = 0; turn < course->turns; turn++) {
        nf_report report;
        const nf_limits limits = {.seed = random_next(&dice)};
        if (nf_engine_choose_rated(engine, &course->positions[turn], rating, &limits, &report) !=
                NF_OK ||
            !course->accepted[turn][report.move]) {
            return false;
        }
    }
    return true;
}

static double expected_solvers(uint32_t puzzle_rating)
{
    double expected = 0;
    for (uint32_t rating = LOWEST; rating <= HIGHEST; rating += STEP) {
        expected += 1 / (1 + pow(10, ((double)puzzle_rating - rating) / 400));
    }
    return expected;
}

/* Its performance rating: the one at which Elo's curve expects as many solvers as there were. */
uint16_t panel_rating(nf_engine *engine, const puzzle_course *course, uint64_t seed)
{
    random_stream dice = {seed};
    uint32_t solvers = 0;
    for (uint32_t rating = LOWEST; rating <= HIGHEST; rating += STEP) {
        solvers += panel_solves(engine, course, rating, random_next(&dice));
    }
    uint16_t rating = LOWEST;
    while (rating < HIGHEST_GIVEN && expected_solvers(rating) > solvers) {
        rating += ROUNDING;
    }
    return rating;
}
