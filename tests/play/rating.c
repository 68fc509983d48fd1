/* The rating's arithmetic. */
#include "play/rating.h"

#include "support/positions.h"

TEST(two_hundred_points_are_worth_three_games_in_four)
{
    ck_assert_double_eq_tol(rating_expected_share(1200, 1000), 0.76, 0.001);
    ck_assert_double_eq_tol(rating_expected_share(700, 700), 0.5, 1e-9);
}

/* By the formulas of Glicko, for an opponent with no deviation: E = 0.640, d = 361.9. */
TEST(one_game_moves_the_rating_as_glicko_says)
{
    const rating before = {1500, 200, 7, 0};
    const rating won = rating_after(before, 1400, COUNTED_WON, 0);
    ck_assert(won.points == 1563 && won.deviation == 175 && won.games == 8);
    ck_assert_uint_eq(rating_after(before, 1400, COUNTED_DRAWN, 0).points, 1475);
    ck_assert_uint_eq(rating_after(before, 1400, COUNTED_LOST, 0).points, 1387);
}

TEST(a_rating_settles_after_nine_even_games_and_never_stops_moving)
{
    rating own = rating_new();
    for (uint32_t played = 0; played < 200; played++) {
        ck_assert(rating_is_provisional(own, 0) == (played < 9));
        own = rating_after(own, own.points, COUNTED_DRAWN, 0);
    }
    ck_assert_uint_eq(rating_after(own, own.points, COUNTED_WON, 0).points, FIRST_RATING + 10);
}

TEST(a_rating_stays_on_the_scale)
{
    const rating lowest = {NF_LOWEST_RATING, FIRST_DEVIATION, 0, 0};
    const rating highest = {HIGHEST_RATING, FIRST_DEVIATION, 0, 0};
    ck_assert_uint_eq(rating_after(lowest, 100, COUNTED_LOST, 0).points, NF_LOWEST_RATING);
    ck_assert_uint_eq(rating_after(highest, 2900, COUNTED_WON, 0).points, HIGHEST_RATING);
}

TEST(a_new_rating_starts_with_glickos_deviation_and_an_older_one_is_capped_at_it)
{
    ck_assert_uint_eq(rating_after(rating_new(), 1040, COUNTED_WON, 0).points, 1141);
    ck_assert_uint_eq(rating_after((rating){800, 500, 1, 0}, 1040, COUNTED_WON, 0).points, 1141);
}

TEST(the_deviation_grows_with_time_and_a_clock_that_goes_back_adds_nothing)
{
    enum { DAY = 20000 };
    const rating settled = {1500, LEAST_DEVIATION, 100, DAY};
    ck_assert(!rating_is_provisional(settled, DAY + 30) &&
              rating_is_provisional(settled, DAY + 365));
    ck_assert_uint_eq(rating_after(settled, 1500, COUNTED_WON, DAY).points, 1510);
    ck_assert_uint_eq(rating_after(settled, 1500, COUNTED_WON, DAY - 5000).points, 1510);
    /* After a year the deviation is sqrt(60^2 + 65 * 365) = 165. */
    ck_assert_uint_eq(rating_after(settled, 1500, COUNTED_WON, DAY + 365).points, 1564);
    ck_assert_uint_eq(rating_after(settled, 1500, COUNTED_WON, DAY + 9000).points, 1675);
}
