/* A match's statistics, held against textbook values and against simulated matches. */
#include "tools/cli/match/tally.h"

#include "base/common.h"
#include "base/random.h"
#include "support/test.h"

#include <math.h>
#include <stdbool.h>

TEST(elo_follows_the_logistic_curve)
{
    ck_assert_double_eq_tol(elo_from_share(0.5), 0, 1e-9);
    ck_assert_double_eq_tol(elo_from_share(10.0 / 11), 400, 1e-9);
    ck_assert_double_eq_tol(elo_from_share(0.25), -190.85, 0.01);
    ck_assert(isinf(elo_from_share(1)) && elo_from_share(0) < 0);
}

static tally single_games(uint32_t won, uint32_t lost)
{
    tally results = {0};
    for (uint32_t game = 0; game < won + lost; game++) {
        tally_add_round(&results, (outcome[]){game < won ? WON : LOST}, 1);
    }
    return results;
}

TEST(single_games_without_draws_get_wilsons_interval)
{
    const tally mixed = single_games(80, 20);
    ck_assert_double_eq_tol(tally_interval(&mixed).low, 0.7112, 1e-4);
    ck_assert_double_eq_tol(tally_interval(&mixed).high, 0.8666, 1e-4);
    const tally clean_sweep = single_games(20, 0);
    ck_assert_double_eq_tol(tally_interval(&clean_sweep).low, 0.8389, 1e-4);
    ck_assert_double_eq(tally_interval(&clean_sweep).high, 1);
}

TEST(pairs_that_the_opening_decides_narrow_the_interval_but_never_close_it)
{
    tally results = {0};
    for (int pair = 0; pair < 50; pair++) {
        tally_add_round(&results, (outcome[]){WON, LOST}, 2);
    }
    const interval range = tally_interval(&results);
    ck_assert(range.low > 0.46 && range.low < 0.49);
}

/* In thousandths. */
typedef struct odds {
    uint32_t win;
    uint32_t draw;
} odds;

static void add_random_pair(tally *results, odds chances, random_stream *stream)
{
    outcome pair[2];
    for (size_t game = 0; game < 2; game++) {
        const uint32_t roll = random_below(stream, 1000);
        pair[game] = roll < chances.win ? WON : roll < chances.win + chances.draw ? DRAWN : LOST;
    }
    tally_add_round(results, pair, 2);
}

static const odds opponents[] = {{250, 500}, {600, 300}, {920, 70}};

TEST_EACH(the_interval_holds_the_true_share_about_nineteen_times_in_twenty, COUNT_OF(opponents))
{
    const double truth = (opponents[_i].win + opponents[_i].draw / 2.0) / 1000;
    random_stream stream = {1};
    int held = 0;
    for (int match = 0; match < 2000; match++) {
        tally results = {0};
        while (results.rounds < 100) {
            add_random_pair(&results, opponents[_i], &stream);
        }
        held += tally_interval(&results).low < truth && truth < tally_interval(&results).high;
    }
    ck_assert_int_gt(held, 1870);
    ck_assert_int_lt(held, 1950);
}

TEST_EACH(the_sequential_test_errs_about_one_time_in_twenty, 2)
{
    const bool is_better = _i == 1;
    const odds chances = {is_better ? 300 : 250, 500};
    const interval elo = {0, elo_from_share(0.55)};
    random_stream stream = {2};
    int wrong = 0;
    for (int match = 0; match < 1000; match++) {
        tally results = {0};
        do {
            add_random_pair(&results, chances, &stream);
        } while (fabs(tally_evidence(&results, elo)) < ENOUGH_EVIDENCE);
        wrong += (tally_evidence(&results, elo) > 0) != is_better;
    }
    ck_assert_int_gt(wrong, 15);
    ck_assert_int_lt(wrong, 70);
}
