/* Even match. Its steps up the whole scale are measured by `ninefold-engine scale`. */
#include "support/positions.h"

static nf_engine *engine;

static nf_report choice(const nf_position *position, uint32_t rating, nf_limits limits)
{
    engine = engine != NULL ? engine : nf_engine_create();
    nf_report report;
    EXPECT(nf_engine_choose_rated(engine, position, rating, &limits, &report) == NF_OK);
    EXPECT(nf_position_check(position, report.move) == NF_OK);
    return report;
}

static bool can_win_at_once(const nf_position *position)
{
    nf_move moves[NF_MAX_MOVES];
    for (size_t index = nf_position_moves(position, moves); index-- > 0;) {
        const nf_position next = position_with(*position, moves[index]);
        if (is_over(&next) && nf_position_result(&next) != NF_DRAW) {
            return true;
        }
    }
    return false;
}

static bool is_safe(const nf_position *position, nf_move move)
{
    const nf_position next = position_with(*position, move);
    return !can_win_at_once(&next);
}

TEST(the_scale_rises_from_beginner_at_400)
{
    ck_assert_uint_eq(nf_level_rating(NF_BEGINNER), 400);
    for (nf_level level = NF_EASY; level <= NF_MASTER; level++) {
        ck_assert_uint_gt(nf_level_rating(level), nf_level_rating(level - 1));
    }
    ck_assert_uint_eq(nf_level_rating(NF_MASTER + 1), 0);
}

TEST(even_match_refuses_classic_a_finished_game_and_a_rating_off_the_scale)
{
    engine = nf_engine_create();
    const nf_position classic = nf_position_start(NF_CLASSIC);
    nf_position position = nf_position_start(NF_ULTIMATE);
    nf_report report;
    ck_assert_int_eq(nf_engine_choose_rated(engine, &classic, 500, NULL, &report),
                     NF_NO_SUCH_LEVEL);
    const uint32_t wrong[] = {0, NF_LOWEST_RATING - 1, nf_level_rating(NF_MASTER) + 1, UINT32_MAX};
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        ck_assert_int_eq(nf_engine_choose_rated(engine, &position, wrong[index], NULL, &report),
                         NF_OUT_OF_RANGE);
    }
    for (random_stream dice = {1}; !is_over(&position);) {
        position = position_with(position, any_move(&position, &dice));
    }
    ck_assert_int_eq(nf_engine_choose_rated(engine, &position, 500, NULL, &report), NF_GAME_OVER);
}

TEST(even_match_heeds_its_seed_and_neither_limits_nor_threads)
{
    random_stream dice = {2};
    for (uint32_t rating = NF_LOWEST_RATING; rating <= 2100; rating += 100) {
        const nf_position position = any_position(NF_ULTIMATE, 12, &dice);
        const nf_report plain = choice(&position, rating, (nf_limits){.seed = rating});
        const nf_report limited =
            choice(&position, rating, (nf_limits){.seed = rating, .nodes = 1, .depth = 1});
        ck_assert(plain.move == limited.move && plain.nodes == limited.nodes);
    }
    const nf_position ending = any_position(NF_ULTIMATE, 44, &dice);
    const nf_report alone = choice(&ending, nf_level_rating(NF_MASTER), (nf_limits){0});
    ck_assert_int_eq(nf_engine_set_threads(engine, 4), NF_OK);
    ck_assert_uint_eq(choice(&ending, nf_level_rating(NF_MASTER), (nf_limits){0}).nodes,
                      alone.nodes);
}

TEST(even_match_always_takes_a_win_and_from_hard_up_never_hands_one_over)
{
    random_stream dice = {3};
    uint32_t wins = 0;
    uint32_t dangers = 0;
    for (uint32_t tried = 0; tried < 1500; tried++) {
        const nf_position position = any_position(NF_ULTIMATE, 40 + tried % 20, &dice);
        const uint32_t rating = NF_LOWEST_RATING + random_below(&dice, 1800);
        const nf_move move = choice(&position, rating, (nf_limits){.seed = tried}).move;
        if (can_win_at_once(&position)) {
            const nf_position next = position_with(position, move);
            EXPECT(is_over(&next) && nf_position_result(&next) != NF_DRAW);
            wins++;
        } else if (rating >= nf_level_rating(NF_HARD) &&
                   is_safe(&position, any_move(&position, &dice))) {
            EXPECT(is_safe(&position, move));
            dangers += !is_safe(&position, any_move(&position, &dice));
        }
    }
    ck_assert(wins > 50 && dangers > 5);
}
