/* What holds for the levels of both games: variety, seeds, limits and cancelling. */
#include "support/positions.h"

enum { NODES = 3000 };

static nf_engine *engine;

static nf_report choice(const nf_position *position, nf_level level, nf_limits limits)
{
    engine = engine != NULL ? engine : nf_engine_create();
    nf_report report;
    EXPECT(nf_engine_choose(engine, position, level, &limits, &report) == NF_OK);
    EXPECT(nf_position_check(position, report.move) == NF_OK);
    return report;
}

static nf_move seeded_move(const nf_position *position, nf_level level, uint64_t seed)
{
    return choice(position, level, (nf_limits){.seed = seed, .nodes = NODES}).move;
}

/* After three moves each, against a person who always takes the first square that is free. */
static nf_position opening(nf_game kind, nf_level level, nf_side own_side, uint64_t seed)
{
    nf_position position = nf_position_start(kind);
    for (uint32_t played = 0; played < 6 && !is_over(&position); played++) {
        nf_move moves[NF_MAX_MOVES];
        nf_position_moves(&position, moves);
        const bool own_turn = nf_position_mover(&position) == own_side;
        position =
            position_with(position, own_turn ? seeded_move(&position, level, seed) : moves[0]);
    }
    return position;
}

TEST_EACH(every_level_varies_its_openings, 2)
{
    const nf_game kind = (nf_game)_i;
    for (nf_level level = NF_BEGINNER; level <= nf_level_strongest(kind); level++) {
        /* A Classic reply can be forced, so classic.c weighs the second player's lines. */
        const nf_side last = kind == NF_CLASSIC ? NF_FIRST : NF_SECOND;
        for (nf_side side = NF_FIRST; side <= last; side++) {
            const nf_position first = opening(kind, level, side, 0);
            uint32_t others = 0;
            for (uint64_t seed = 1; seed <= 30; seed++) {
                const nf_position next = opening(kind, level, side, seed);
                others += !nf_position_equal(&next, &first);
            }
            ck_assert_msg(others >= 6, "%s, side %d: %u of 30 openings differ",
                          nf_level_name(level), side, others);
        }
    }
}

TEST(after_its_first_three_moves_expert_always_plays_its_best)
{
    random_stream dice = {8};
    for (uint32_t tried = 0; tried < 40; tried++) {
        const nf_position position = any_position(NF_ULTIMATE, 6 + tried, &dice);
        ck_assert_uint_eq(seeded_move(&position, NF_EXPERT, 1),
                          seeded_move(&position, NF_EXPERT, 2));
    }
}

TEST_EACH(the_hint_has_no_variety_even_in_the_opening, 2)
{
    engine = nf_engine_create();
    const nf_position start = nf_position_start((nf_game)_i);
    nf_report reports[10];
    for (uint64_t seed = 0; seed < COUNT_OF(reports); seed++) {
        const nf_limits limits = {.seed = seed, .nodes = NODES};
        ck_assert_int_eq(nf_engine_hint(engine, &start, &limits, &reports[seed]), NF_OK);
        ck_assert_uint_eq(reports[seed].move, reports[0].move);
    }
}

TEST_EACH(a_hint_leaves_nothing_behind_for_the_next_search, nf_level_strongest(NF_ULTIMATE) + 1)
{
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4 b2 f4 h2 d6 b8");
    const nf_limits limits = {.seed = 1, .nodes = NODES};
    const nf_report before = choice(&position, (nf_level)_i, limits);
    nf_report hint;
    ck_assert_int_eq(nf_engine_hint(engine, &position, &(nf_limits){.nodes = 100000}, &hint),
                     NF_OK);
    const nf_report after = choice(&position, (nf_level)_i, limits);
    ck_assert_uint_eq(after.move, before.move);
    ck_assert_int_eq(after.score, before.score);
    ck_assert_uint_eq(after.nodes, before.nodes);
}

TEST_EACH(medium_and_easy_are_careless_as_often_as_they_should_be, 2)
{
    enum { THROWS = 2100 };
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4 b2 f4 h2 d6 b8");
    uint32_t careless = 0;
    for (uint64_t seed = 0; seed < THROWS; seed++) {
        const nf_limits limits = {.seed = seed};
        careless += choice(&position, _i == 0 ? NF_EASY : NF_MEDIUM, limits).depth == 1;
    }
    ck_assert_double_eq_tol(careless, THROWS / (_i == 0 ? 3.0 : 7.0), 70);
}

TEST_EACH(every_ultimate_level_takes_a_win, nf_level_strongest(NF_ULTIMATE) + 1)
{
    random_stream dice = {10};
    for (uint32_t played = 0; played < 100; played++) {
        nf_position before = nf_position_start(NF_ULTIMATE);
        nf_position after = before;
        while (!is_over(&after)) {
            before = after;
            after = position_with(before, any_move(&before, &dice));
        }
        const nf_position chosen =
            position_with(before, seeded_move(&before, (nf_level)_i, played));
        EXPECT(nf_position_result(&after) == NF_DRAW ||
               nf_position_result(&chosen) == nf_position_result(&after));
    }
}

static bool stop_at_the_last_poll(void *context)
{
    uint32_t *polls_left = context;
    *polls_left -= *polls_left > 0;
    return *polls_left == 0;
}

/* Counted in nodes, not in time: 20,000 are about two milliseconds' worth. */
TEST_EACH(a_cancelled_search_stops_at_once_and_still_answers, 8)
{
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4");
    for (nf_level level = NF_EXPERT; level <= nf_level_strongest(NF_ULTIMATE); level++) {
        const uint32_t polls = 1u << _i;
        uint32_t polls_left = polls;
        const nf_limits limits = {
            .infinite = true, .should_stop = stop_at_the_last_poll, .context = &polls_left};
        ck_assert_uint_le(choice(&position, level, limits).nodes, 20000 + 2048 * (uint64_t)polls);
        ck_assert_uint_eq(polls_left, 0);
    }
}

TEST_EACH(a_finished_game_and_an_unknown_level_are_refused, 2)
{
    engine = nf_engine_create();
    nf_report report;
    nf_position position = nf_position_start((nf_game)_i);
    const nf_level unknown = nf_level_strongest((nf_game)_i) + 1;
    ck_assert_int_eq(nf_engine_choose(engine, &position, unknown, NULL, &report), NF_NO_SUCH_LEVEL);
    for (random_stream dice = {9}; !is_over(&position);) {
        position = position_with(position, any_move(&position, &dice));
    }
    ck_assert_int_eq(nf_engine_choose(engine, &position, NF_EASY, NULL, &report), NF_GAME_OVER);
    ck_assert_int_eq(nf_engine_hint(engine, &position, NULL, &report), NF_GAME_OVER);
}
