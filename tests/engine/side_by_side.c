/* Engines on threads of their own. */
#include "support/positions.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>

typedef struct errand {
    nf_position position;
    nf_level level;
    nf_limits limits;
    nf_status status;
    nf_report report;
} errand;

static void *run_errand(void *argument)
{
    errand *own = argument;
    nf_engine *engine = nf_engine_create();
    own->status = nf_engine_choose(engine, &own->position, own->level, &own->limits, &own->report);
    nf_engine_destroy(engine);
    return NULL;
}

TEST_EACH(two_engines_side_by_side_answer_as_each_does_alone, nf_level_strongest(NF_ULTIMATE) + 1)
{
    errand alone[2];
    errand together[2];
    pthread_t threads[2];
    for (size_t index = 0; index < 2; index++) {
        alone[index] = together[index] = (errand){
            .position = position_after(NF_ULTIMATE, index == 0 ? "e5 d4" : "a1 b2 e5"),
            .level = (nf_level)_i,
            .limits = {.seed = index, .nodes = 100000},
        };
        run_errand(&alone[index]);
    }
    for (size_t index = 0; index < 2; index++) {
        ck_assert_int_eq(pthread_create(&threads[index], NULL, run_errand, &together[index]), 0);
    }
    for (size_t index = 0; index < 2; index++) {
        pthread_join(threads[index], NULL);
        ck_assert_int_eq(together[index].status, NF_OK);
        ck_assert_uint_eq(together[index].report.move, alone[index].report.move);
        ck_assert_int_eq(together[index].report.score, alone[index].report.score);
        ck_assert_uint_eq(together[index].report.nodes, alone[index].report.nodes);
    }
}

static atomic_bool searching;
static atomic_bool cancelled;

static bool is_cancelled(void *context)
{
    (void)context;
    searching = true;
    return cancelled;
}

TEST(another_thread_can_cancel_an_endless_search)
{
    errand endless = {
        .position = nf_position_start(NF_ULTIMATE),
        .level = nf_level_strongest(NF_ULTIMATE),
        .limits = {.infinite = true, .should_stop = is_cancelled},
    };
    pthread_t thread;
    ck_assert_int_eq(pthread_create(&thread, NULL, run_errand, &endless), 0);
    while (!searching) {
        sched_yield();
    }
    cancelled = true;
    pthread_join(thread, NULL);
    ck_assert_int_eq(endless.status, NF_OK);
    ck_assert_int_eq(nf_position_check(&endless.position, endless.report.move), NF_OK);
}
