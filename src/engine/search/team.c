#include "engine/search/team.h"

#include "platform/aligned.h"

#include <pthread.h>

typedef struct helper {
    /* On cache lines of its own, since a searcher is written at every node. */
    _Alignas(128) searcher search;
    team *crew;
    pthread_t thread;
} helper;

struct team {
    helper_task *task;
    int32_t margin;
    atomic_bool finished;
    uint32_t count;
    helper helpers[];
};

static bool has_finished(void *context)
{
    team *crew = context;
    return atomic_load_explicit(&crew->finished, memory_order_relaxed);
}

static void *run_helper(void *context)
{
    helper *self = context;
    const team *crew = self->crew;
    crew->task(&self->search, (uint32_t)(self - crew->helpers) + 1, crew->margin);
    return NULL;
}

team *nf_team_start(const searcher *leader, helper_task *task, int32_t margin)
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
    self->margin = margin;
    atomic_init(&self->finished, false);
    const nf_limits limits = {.infinite = true, .should_stop = has_finished, .context = self};
    for (self->count = 0; self->count < leader->helper_count; self->count++) {
        helper *next = &self->helpers[self->count];
        *next = (helper){.search = *leader, .crew = self};
        next->search.budget = nf_budget_open(&limits);
        next->search.evaluator = leader->helper_evaluators[self->count];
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
