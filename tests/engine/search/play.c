#include "engine/internal.h"
#include "support/positions.h"

static nf_analysis analysis;

/* Everything that the searches of one whole game reported, in one number. */
static uint64_t game_digest(nf_engine *engine, uint64_t seed)
{
    const nf_limits limits = {.seed = seed, .nodes = 3000};
    nf_position position = position_after(NF_ULTIMATE, "a1");
    uint64_t digest = 0;
    while (!is_over(&position)) {
        nf_report report;
        EXPECT(nf_engine_choose(engine, &position, NF_MASTER, &limits, &report) == NF_OK);
        digest =
            random_mix(digest + report.move) + random_mix(report.nodes) + (uint32_t)report.score;
        position = position_with(position, report.move);
    }
    return digest;
}

TEST(a_seed_and_a_node_count_fix_the_game_whatever_was_searched_before_and_on_any_vector_path)
{
    nf_engine *fresh = nf_engine_create();
    nf_engine *used = nf_engine_create();
    const uint64_t digest = game_digest(fresh, 7);
    bool seeds_matter = false;
    for (uint64_t seed = 0; seed < 7; seed++) {
        seeds_matter |= game_digest(used, seed) != digest;
    }
    ck_assert(seeds_matter);
    ck_assert_uint_eq(game_digest(used, 7), digest);
    nf_engine_use_vectors(used, nf_vector_plain());
    ck_assert_str_eq(nf_engine_vector_name(used), "none");
    ck_assert_uint_eq(game_digest(used, 7), digest);
    nf_engine_destroy(fresh);
    nf_engine_destroy(used);
}

TEST(after_its_first_three_moves_master_plays_the_hint_whatever_the_seed)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {4};
    for (uint32_t moves = 6; moves < 60; moves++) {
        const nf_position position = any_position(NF_ULTIMATE, moves, &dice);
        const nf_limits limits = {.seed = moves, .nodes = 2000};
        nf_report chosen;
        nf_report hint;
        EXPECT(nf_engine_choose(engine, &position, NF_MASTER, &limits, &chosen) == NF_OK);
        EXPECT(nf_engine_hint(engine, &position, &(nf_limits){.nodes = 2000}, &hint) == NF_OK);
        ck_assert_uint_eq(chosen.move, hint.move);
    }
    nf_engine_destroy(engine);
}

TEST(an_analysis_has_each_legal_move_once_best_first_with_a_legal_line)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {5};
    for (uint32_t moves = 0; moves < 120; moves++) {
        const nf_position position = any_position(NF_ULTIMATE, moves / 2, &dice);
        const nf_limits limits = {.nodes = moves % 2 == 0 ? 1 : 5000};
        ck_assert_int_eq(nf_engine_analyse(engine, &position, &limits, &analysis), NF_OK);
        nf_move legal[NF_MAX_MOVES];
        ck_assert_uint_eq(analysis.count, nf_position_moves(&position, legal));
        bool seen[NF_MAX_MOVES] = {false};
        double previous = 1;
        for (const nf_report *report = analysis.moves; report < analysis.moves + analysis.count;
             report++) {
            EXPECT(!seen[report->move] && report->chance <= previous && report->chance >= 0);
            EXPECT(report->line_length > 0 && report->line[0] == report->move);
            seen[report->move] = true;
            previous = report->chance;
            nf_position now = position;
            for (uint32_t i = 0; i < report->line_length; i++) {
                now = position_with(now, report->line[i]);
            }
        }
    }
    nf_engine_destroy(engine);
}

TEST(a_finished_game_has_no_analysis)
{
    nf_engine *engine = nf_engine_create();
    const nf_position over = position_after(NF_CLASSIC, "a1 a2 b1 b2 c1");
    analysis.count = 1;
    ck_assert_int_eq(nf_engine_analyse(engine, &over, NULL, &analysis), NF_GAME_OVER);
    ck_assert_uint_eq(analysis.count, 0);
    nf_engine_destroy(engine);
}

static bool at_once(void *context)
{
    (void)context;
    return true;
}

TEST(the_very_first_search_stops_after_one_depth_if_it_is_cancelled)
{
    nf_engine *engine = nf_engine_create();
    const nf_position start = nf_position_start(NF_ULTIMATE);
    const nf_limits limits = {.infinite = true, .should_stop = at_once};
    ck_assert_int_eq(nf_engine_analyse(engine, &start, &limits, &analysis), NF_OK);
    ck_assert_uint_eq(analysis.count, NF_MAX_MOVES);
    ck_assert_uint_eq(analysis.moves[0].depth, 1);
    nf_engine_destroy(engine);
}

TEST(a_depth_limit_is_reached_and_not_passed)
{
    nf_engine *engine = nf_engine_create();
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4");
    for (uint32_t depth = 1; depth <= 8; depth++) {
        nf_report report;
        EXPECT(nf_engine_hint(engine, &position, &(nf_limits){.depth = depth}, &report) == NF_OK);
        ck_assert_uint_eq(report.depth, depth);
    }
    nf_engine_destroy(engine);
}

/* A signature, as chess engines keep: any change to the ordering, pruning, reductions or network
 * alters it. Change the number only with a match that shows Master to be no weaker. */
TEST(the_search_is_the_one_whose_strength_was_measured)
{
    nf_engine *engine = nf_engine_create();
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4");
    nf_report report;
    const nf_limits limits = {.depth = 14};
    EXPECT(nf_engine_choose(engine, &position, NF_MASTER, &limits, &report) == NF_OK);
    ck_assert_uint_eq(report.nodes, 80995);
    nf_engine_destroy(engine);
}
