#include "endings.h"

static const nf_limits UNTIL_PROVED = {.infinite = true};

static nf_analysis analysis;

/* Up to 17 squares, so that some wins are long enough to be ordered by the network. */
static nf_position numbered_ending(uint32_t number)
{
    random_stream dice = {number};
    return any_ending(number % 50 == 0 ? 17 : 7 + number % 7, &dice);
}

static void check_ending(nf_engine *engine, const nf_position *position, uint32_t seen[])
{
    nf_verdict verdicts[NF_MAX_MOVES];
    nf_move moves[NF_MAX_MOVES];
    nf_report hint;
    EXPECT(nf_engine_solve(engine, position, &UNTIL_PROVED, verdicts) == NF_OK);
    EXPECT(nf_engine_analyse(engine, position, &UNTIL_PROVED, &analysis) == NF_OK);
    EXPECT(nf_engine_hint(engine, position, &UNTIL_PROVED, &hint) == NF_OK);
    EXPECT(analysis.count == nf_position_moves(position, moves));
    const int32_t best = true_worth(position, analysis.moves[0].move);
    int32_t previous = best;
    for (const nf_report *report = analysis.moves; report < analysis.moves + analysis.count;
         report++) {
        const int32_t worth = true_worth(position, report->move);
        EXPECT(verdicts[report->move] == true_verdict(worth));
        EXPECT(is_exact(report, worth) && worth <= previous);
        EXPECT(report->move != hint.move || worth == best);
        previous = worth;
        seen[report->verdict]++;
    }
    EXPECT(is_exact(&hint, best));
}

TEST(results_and_distances_agree_with_an_exhaustive_search_on_2000_endings)
{
    nf_engine *engine = nf_engine_create();
    uint32_t seen[NF_PROVED_WIN + 1] = {0};
    for (uint32_t number = 0; number < 2000; number++) {
        const nf_position position = numbered_ending(number);
        check_ending(engine, &position, seen);
    }
    ck_assert(seen[NF_PROVED_LOSS] > 500 && seen[NF_PROVED_DRAW] > 500 &&
              seen[NF_PROVED_WIN] > 500);
    nf_engine_destroy(engine);
}

static void check_line(nf_position position, const nf_report *report)
{
    int32_t worth = true_worth(&position, report->move);
    for (uint32_t i = 0; i < report->line_length; i++) {
        EXPECT(true_worth(&position, report->line[i]) == worth);
        position = position_with(position, report->line[i]);
        worth = -(worth + (worth > 0) - (worth < 0));
    }
    EXPECT(is_over(&position));
}

TEST(the_line_of_a_solved_move_is_the_best_play_to_the_very_end)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {7};
    for (uint32_t number = 0; number < 400; number++) {
        const nf_position position =
            number < 300 ? numbered_ending(number) : any_position(NF_CLASSIC, number % 5, &dice);
        EXPECT(nf_engine_analyse(engine, &position, &UNTIL_PROVED, &analysis) == NF_OK);
        for (uint32_t i = 0; i < analysis.count; i++) {
            check_line(position, &analysis.moves[i]);
        }
    }
    nf_engine_destroy(engine);
}

static void check_claim(const nf_position *position, const nf_report *report, uint32_t *proved)
{
    if (report->verdict != NF_UNPROVED) {
        const int32_t worth = true_worth(position, report->move);
        EXPECT(report->verdict == true_verdict(worth));
        EXPECT(worth == 0 || (int32_t)report->moves_to_end >= WIN - larger(worth, -worth));
        ++*proved;
    }
}

TEST(a_search_that_is_cut_short_claims_nothing_false)
{
    nf_engine *engine = nf_engine_create();
    uint32_t claims = 0;
    uint32_t proved = 0;
    for (uint32_t number = 0; number < 1000; number++) {
        const nf_position position = numbered_ending(number);
        const nf_limits limits = {.nodes = 1 + number % 151};
        nf_report hint;
        EXPECT(nf_engine_hint(engine, &position, &limits, &hint) == NF_OK);
        check_claim(&position, &hint, &proved);
        EXPECT(nf_engine_analyse(engine, &position, &limits, &analysis) == NF_OK);
        for (uint32_t i = 0; i < analysis.count; i++) {
            check_claim(&position, &analysis.moves[i], &proved);
        }
        claims += 1 + analysis.count;
    }
    ck_assert(proved > 500 && claims - proved > 500);
    nf_engine_destroy(engine);
}

TEST(classic_is_analysed_exactly_whatever_the_limits)
{
    nf_engine *engine = nf_engine_create();
    random_stream dice = {3};
    for (uint32_t number = 0; number < 200; number++) {
        const nf_position position = any_position(NF_CLASSIC, number % 8, &dice);
        EXPECT(nf_engine_analyse(engine, &position, &(nf_limits){.nodes = 1}, &analysis) == NF_OK);
        for (uint32_t i = 0; i < analysis.count; i++) {
            EXPECT(is_exact(&analysis.moves[i], true_worth(&position, analysis.moves[i].move)));
        }
    }
    nf_engine_destroy(engine);
}
