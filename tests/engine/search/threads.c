#define _GNU_SOURCE
#include "base/clock.h"
#include "engine/internal.h"
#include "engine/solver/endings.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

static nf_analysis analysis;

static nf_engine *engine_with(uint32_t threads)
{
    nf_engine *engine = nf_engine_create();
    ck_assert_int_eq(nf_engine_set_threads(engine, threads), NF_OK);
    ck_assert_int_eq(nf_engine_set_hash(engine, 1), NF_OK);
    return engine;
}

TEST(threads_that_share_the_table_prove_only_what_is_true)
{
    nf_engine *engine = engine_with(3);
    const nf_limits limits = {.infinite = true};
    random_stream dice = {6};
    for (uint32_t number = 0; number < 25; number++) {
        const nf_position position = any_ending(15, &dice);
        nf_verdict verdicts[NF_MAX_MOVES];
        EXPECT(nf_engine_solve(engine, &position, &limits, verdicts) == NF_OK);
        EXPECT(nf_engine_analyse(engine, &position, &limits, &analysis) == NF_OK);
        for (uint32_t i = 0; i < analysis.count; i++) {
            const int32_t worth = true_worth(&position, analysis.moves[i].move);
            EXPECT(is_exact(&analysis.moves[i], worth));
            EXPECT(verdicts[analysis.moves[i].move] == true_verdict(worth));
        }
    }
    nf_engine_destroy(engine);
}

TEST(the_number_of_threads_may_change_between_the_moves_of_a_game)
{
    nf_engine *engine = engine_with(1);
    nf_position position = nf_position_start(NF_ULTIMATE);
    for (uint32_t moves = 0; !is_over(&position); moves++) {
        EXPECT(nf_engine_set_threads(engine, 1 + moves % 4) == NF_OK);
        nf_report report;
        const nf_limits limits = {.nodes = 3000};
        ck_assert_int_eq(nf_engine_choose(engine, &position, NF_MASTER, &limits, &report), NF_OK);
        position = position_with(position, report.move);
    }
    nf_engine_destroy(engine);
}

typedef struct watcher {
    pthread_t caller;
    uint32_t queries;
    uint64_t own_nodes;
} watcher;

static bool after_a_while(void *context)
{
    watcher *self = context;
    EXPECT(pthread_equal(pthread_self(), self->caller));
    return ++self->queries > 50;
}

static void note_progress(const nf_report *report, void *context)
{
    watcher *self = context;
    EXPECT(pthread_equal(pthread_self(), self->caller));
    self->own_nodes = report->nodes;
}

TEST(callbacks_stay_on_the_calling_thread_and_a_cancel_ends_the_helpers_too)
{
    nf_engine *engine = engine_with(4);
    watcher seen = {.caller = pthread_self()};
    const nf_limits limits = {.infinite = true,
                              .should_stop = after_a_while,
                              .on_progress = note_progress,
                              .context = &seen};
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4");
    nf_report report;
    ck_assert_int_eq(nf_engine_hint(engine, &position, &limits, &report), NF_OK);
    ck_assert_uint_eq(seen.queries, 51);
    ck_assert(seen.own_nodes > 0 && report.nodes > seen.own_nodes);
    ck_assert_int_eq(nf_position_check(&position, report.move), NF_OK);
    nf_engine_destroy(engine);
}

enum { HELPERS_LEAD = 300000, HANG_GUARD_MS = 60000 };

static pthread_t leader;
static atomic_uint helpers_static_scores;

static int32_t counted_output(const network_head *head, const network_sums *before,
                              const network_sums *removed, const network_sums *added,
                              const network_sums *target)
{
    helpers_static_scores += !pthread_equal(pthread_self(), leader);
    return vector_fastest()->output(head, before, removed, added, target);
}

/* Holds the leader back until the helpers are far ahead, however they are scheduled. */
static void wait_for_helpers(const nf_report *report, void *context)
{
    const uint64_t start = clock_milliseconds();
    while (helpers_static_scores < HELPERS_LEAD) {
        EXPECT(clock_milliseconds() - start < HANG_GUARD_MS);
        nanosleep(&(struct timespec){.tv_nsec = 1000000}, NULL);
    }
    *(uint64_t *)context = report->nodes;
}

TEST(what_the_helpers_have_searched_saves_the_leader_most_of_its_nodes)
{
    const nf_position position = position_after(NF_ULTIMATE, "e5 d4");
    nf_engine *engine = nf_engine_create();
    nf_report alone;
    EXPECT(nf_engine_hint(engine, &position, &(nf_limits){.depth = 11}, &alone) == NF_OK);

    vector_path counting = *vector_fastest();
    counting.output = counted_output;
    leader = pthread_self();
    nf_engine_use_vectors(engine, &counting);
    EXPECT(nf_engine_set_threads(engine, 2) == NF_OK);
    uint64_t own_nodes = 0;
    const nf_limits limits = {.depth = 11, .on_progress = wait_for_helpers, .context = &own_nodes};
    nf_report helped;
    EXPECT(nf_engine_hint(engine, &position, &limits, &helped) == NF_OK);
    ck_assert_uint_ge(helped.nodes, own_nodes + HELPERS_LEAD);
    ck_assert_uint_lt(own_nodes, alone.nodes / 2);
    nf_engine_destroy(engine);
}

/* Far too hard to finish, so only the callback ends it. */
static const char *const LONG_PROOF = "h3 e7 e1 d1 c1 i3 i9 i8 g6 a9 c8 h6";

static int32_t helpers_queries_wanted;
static atomic_int helpers_queries;
static atomic_uint threads_seen;

static void counted_outputs(const network_head *head, const network_sums *const parts[],
                            uint32_t count, int32_t results[MOST_OUTPUTS])
{
    static _Thread_local bool is_seen;
    threads_seen += !is_seen;
    is_seen = true;
    helpers_queries += !pthread_equal(pthread_self(), leader);
    vector_fastest()->outputs(head, parts, count, results);
}

static bool once_the_helpers_have_worked(void *start)
{
    EXPECT(clock_milliseconds() - *(const uint64_t *)start < HANG_GUARD_MS);
    return helpers_queries >= helpers_queries_wanted;
}

static void solve_until_helpers_have_asked(uint32_t threads, int32_t queries)
{
    nf_engine *engine = engine_with(threads);
    vector_path counting = *vector_fastest();
    counting.outputs = counted_outputs;
    nf_engine_use_vectors(engine, &counting);
    leader = pthread_self();
    helpers_queries_wanted = queries;
    uint64_t start = clock_milliseconds();
    const nf_limits limits = {
        .infinite = true, .should_stop = once_the_helpers_have_worked, .context = &start};
    const nf_position position = position_after(NF_ULTIMATE, LONG_PROOF);
    nf_verdict verdicts[NF_MAX_MOVES];
    EXPECT(nf_engine_solve(engine, &position, &limits, verdicts) == NF_OK);
    ck_assert_int_ge(helpers_queries, queries);
    nf_engine_destroy(engine);
}

TEST(a_helper_takes_part_in_a_proof)
{
    solve_until_helpers_have_asked(2, 20000);
    ck_assert_uint_eq(threads_seen, 2);
}

#ifdef __linux__
/* Sixty-three helpers on one processor kept the leader from its turn, and lost games on time. */
TEST(one_processor_gets_one_helper_however_many_are_asked_for)
{
    cpu_set_t one;
    CPU_ZERO(&one);
    CPU_SET((size_t)sched_getcpu(), &one);
    ck_assert_int_eq(sched_setaffinity(0, sizeof one, &one), 0);
    solve_until_helpers_have_asked(NF_MAX_THREADS, 20000);
    ck_assert_uint_eq(threads_seen, 2);
}
#endif

TEST(threads_prove_a_large_ending_as_one_does)
{
    nf_engine *alone = engine_with(1);
    nf_engine *together = engine_with(3);
    random_stream dice = {8};
    for (uint32_t number = 0; number < 10; number++) {
        const nf_position position = any_ending(32, &dice);
        const nf_limits limits = {.infinite = true};
        nf_verdict expected[NF_MAX_MOVES];
        nf_verdict verdicts[NF_MAX_MOVES];
        EXPECT(nf_engine_solve(alone, &position, &limits, expected) == NF_OK);
        EXPECT(nf_engine_solve(together, &position, &limits, verdicts) == NF_OK);
        EXPECT(memcmp(verdicts, expected, sizeof verdicts) == 0);
        const nf_move move = any_move(&position, &dice);
        nf_proof proof;
        EXPECT(nf_engine_prove(together, &position, move, &limits, &proof) == NF_OK);
        EXPECT(nf_proof_verdict(&proof) == expected[move]);
    }
    nf_engine_destroy(alone);
    nf_engine_destroy(together);
}
