/* Helper threads for Lazy SMP. They share nothing but the tables. */
#define _GNU_SOURCE
#include "engine/search/search.h"

#include "platform/aligned.h"
#include "platform/processors.h"

#include <pthread.h>

typedef struct helper {
    /* On cache lines of its own, since a searcher is written at every node. */
    _Alignas(128) searcher search;
    move_ranking ranking;
    team_task *task;
    int32_t argument;
    pthread_t thread;
} helper;

static bool is_set(void *flag)
{
    return atomic_load_explicit((atomic_bool *)flag, memory_order_relaxed);
}

static void *run_helper(void *context)
{
    helper *self = context;
    self->task(&self->ranking, &self->search, self->argument);
    return NULL;
}

uint32_t nf_team_size(uint32_t threads)
{
    const uint32_t processors = threads > 2 ? processors_available() : threads;
    return threads > processors ? processors + 1 : threads;
}

void nf_team_run(move_ranking *ranking, searcher *search, team_task *task, int32_t argument)
{
    const uint32_t wanted = search->helper_count;
    helper *helpers =
        wanted > 0 ? aligned_allocate(_Alignof(helper), wanted * sizeof(helper)) : NULL;
    atomic_bool has_finished = false;
    /* Helpers watch the clock too, so that on a busy machine they make way for the leader. */
    const search_budget budget = {
        .limits = {.time_ms = search->budget.limits.time_ms,
                   .should_stop = is_set,
                   .context = &has_finished},
        .start_us = search->budget.start_us,
    };
    uint32_t started = 0;
    for (; helpers != NULL && started < wanted; started++) {
        helper *next = &helpers[started];
        *next = (helper){*search, *ranking, task, .argument = argument};
        next->ranking.depth = started % 2 == 0;
        next->search.budget = budget;
        next->search.evaluator = search->helper_tools[started].evaluator;
        next->search.prover = search->helper_tools[started].prover;
        if (pthread_create(&next->thread, NULL, run_helper, next) != 0) {
            break;
        }
    }
    task(ranking, search, argument);
    atomic_store_explicit(&has_finished, true, memory_order_relaxed);
    for (uint32_t i = 0; i < started; i++) {
        pthread_join(helpers[i].thread, NULL);
        search->helpers_nodes += helpers[i].search.budget.nodes;
    }
    aligned_release(helpers);
}
