#define _GNU_SOURCE
#include "engine/search/team.h"

#include "platform/aligned.h"
#include "platform/processors.h"

#include <pthread.h>

typedef struct helper {
    /* On cache lines of its own, since a searcher is written at every node. */
    _Alignas(128) searcher search;
    move_ranking ranking;
    team *owner;
    pthread_t thread;
} helper;

struct team {
    helper_task *task;
    const void *request;
    atomic_bool finished;
    uint32_t count;
    helper helpers[];
};

static bool has_finished(void *context)
{
    team *owner = context;
    return atomic_load_explicit(&owner->finished, memory_order_relaxed);
}

static void *run_helper(void *context)
{
    helper *self = context;
    const team *owner = self->owner;
    owner->task(&self->search, &self->ranking, (uint32_t)(self - owner->helpers) + 1,
                owner->request);
    return NULL;
}

uint32_t nf_team_size(uint32_t threads)
{
    const uint32_t processors = threads > 2 ? processors_available() : threads;
    return threads > processors ? processors + 1 : threads;
}

team *nf_team_start(const searcher *leader, const move_ranking *ranking, helper_task *task,
                    const void *request)
{
    if (leader->helper_count == 0) {
        return NULL;
    }
    team *self =
        aligned_allocate(_Alignof(team), sizeof *self + leader->helper_count * sizeof(helper));
    if (self == NULL) {
        return NULL;
    }
    self->task = task;
    self->request = request;
    atomic_init(&self->finished, false);
    /* Helpers watch the clock too, so that on a busy machine they make way for the leader. */
    const search_budget budget = {
        .limits = {.time_ms = leader->budget.limits.time_ms,
                   .should_stop = has_finished,
                   .context = self},
        .start_us = leader->budget.start_us,
    };
    for (self->count = 0; self->count < leader->helper_count; self->count++) {
        helper *next = &self->helpers[self->count];
        *next = (helper){.search = *leader, .ranking = *ranking, .owner = self};
        next->search.budget = budget;
        next->search.evaluator = leader->helper_tools[self->count].evaluator;
        next->search.prover = leader->helper_tools[self->count].prover;
        if (pthread_create(&next->thread, NULL, run_helper, next) != 0) {
            break;
        }
    }
    return self;
}

uint64_t nf_team_finish(team *self)
{
    if (self == NULL) {
        return 0;
    }
    atomic_store_explicit(&self->finished, true, memory_order_relaxed);
    uint64_t nodes = 0;
    for (uint32_t i = 0; i < self->count; i++) {
        pthread_join(self->helpers[i].thread, NULL);
        nodes += self->helpers[i].search.budget.nodes;
    }
    aligned_release(self);
    return nodes;
}
