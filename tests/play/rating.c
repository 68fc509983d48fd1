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
    const rating before = {1500, 200, 7};
    const rating won = rating_after(before, 1400, COUNTED_WON);
    ck_assert(won.points == 1563 && won.deviation == 175 && won.games == 8);
    ck_assert_uint_eq(rating_after(before, 1400, COUNTED_DRAWN).points, 1475);
    ck_assert_uint_eq(rating_after(before, 1400, COUNTED_LOST).points, 1387);
}

TEST(a_rating_settles_after_ten_even_games_and_never_stops_moving)
{
    rating own = rating_new();
    for (uint32_t played = 0; played < 200; played++) {
        ck_assert(rating_is_provisional(own) == (played < 10));
        own = rating_after(own, own.points, COUNTED_DRAWN);
    }
    ck_assert_uint_eq(rating_after(own, own.points, COUNTED_WON).points, FIRST_RATING + 10);
}

TEST(a_rating_stays_on_the_scale)
{
    const rating lowest = {NF_LOWEST_RATING, FIRST_DEVIATION, 0};
    const rating highest = {HIGHEST_RATING, FIRST_DEVIATION, 0};
    ck_assert_uint_eq(rating_after(lowest, 100, COUNTED_LOST).points, NF_LOWEST_RATING);
    ck_assert_uint_eq(rating_after(highest, 2900, COUNTED_WON).points, HIGHEST_RATING);
}
