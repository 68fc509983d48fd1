/* Ratings on the command line: --rating, UGI's option, match and scale. */
#include "run.h"

#include <ninefold/ninefold.h>

#define SIX_SEARCHES "position startpos moves e5 d4\ngo\ngo\ngo\ngo\ngo\ngo\n"
#define RATING(value) "setoption name Rating value " #value "\n"

static double share(const char *a, uint32_t rating, uint32_t games)
{
    const sentence call =
        describe("match %s %u --games %u --empty-board --seed 2", a, rating, games);
    return number_after(answers(call.text, "").text, "Share: ");
}

TEST_EACH(a_level_of_fixed_depth_has_the_rating_that_scale_measures, NF_HARD)
{
    const nf_level level = (nf_level)(_i + 1);
    const bool quick = level == NF_HARD;
    const sentence call = describe("scale %s %s", nf_level_name(level), quick ? "--games 400" : "");
    ck_assert_double_eq_tol(number_after(answers(call.text, "").text, "% | "),
                            nf_level_rating(level), quick ? 50 : 6);
}

TEST_EACH(even_match_at_a_levels_rating_is_its_equal, NF_HARD + 1)
{
    const nf_level level = (nf_level)_i;
    ck_assert_double_eq_tol(share(nf_level_name(level), nf_level_rating(level), 200), 50, 10);
}

TEST_EACH(even_match_scores_68_to_84_percent_against_itself_200_points_lower, 7)
{
    const uint32_t lower = NF_LOWEST_RATING + 200 * (uint32_t)_i;
    ck_assert_double_eq_tol(share(describe("%u", lower + 200).text, lower, 600), 76, 8);
}

TEST(the_flag_and_the_option_give_the_same_even_match_and_0_gives_the_level)
{
    const sentence rated = answers("--rating 100 --seed 3", SIX_SEARCHES);
    const sentence level = answers("--level hard --seed 3", SIX_SEARCHES);
    ck_assert_str_ne(rated.text, level.text);
    ck_assert_str_eq(answers("--level hard --seed 3", RATING(100) SIX_SEARCHES).text, rated.text);
    ck_assert_str_eq(answers("--level hard --seed 3", RATING(100) RATING(0) SIX_SEARCHES).text,
                     level.text);
}

static const struct {
    const char *arguments;
    const char *cause;
} WRONG[] = {
    {"--rating 99", "--rating needs a whole number from 100 to"},
    {"--rating 900 --level easy", "not both"},
    {"--rating 900 --game classic", "only ultimate has ratings"},
    {"--level even", "Even match needs a rating"},
    {"match even easy --games 2", "Even match needs a rating"},
    {"match 9000 easy --games 2", "not '9000'"},
    {"scale beginner", "400 by definition"},
    {"scale --game classic", "only ultimate has ratings"},
};

TEST_EACH(a_wrong_rating_is_a_wrong_call_that_names_the_cause, COUNT_OF(WRONG))
{
    const run_result *result = run(WRONG[_i].arguments);
    ck_assert_int_eq(result->status, 2);
    assert_holds(result->errors, WRONG[_i].cause);
}
