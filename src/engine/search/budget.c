#include "engine/search/budget.h"

#include "base/clock.h"

/* A tenth of a millisecond or so: reading the clock at every node would halve the speed. */
enum { NODES_BETWEEN_CHECKS = 1024, DEFAULT_TIME_MS = 1000 };

search_budget nf_budget_open(const nf_limits *limits)
{
    search_budget budget = {.start_us = clock_microseconds(), .pause_at = UINT64_MAX};
    if (limits != NULL) {
        budget.limits = *limits;
    }
    nf_limits *own = &budget.limits;
    if (own->infinite) {
        own->nodes = own->time_ms = own->depth = 0;
    } else if (own->nodes == 0 && own->time_ms == 0 && own->depth == 0) {
        own->time_ms = DEFAULT_TIME_MS;
    }
    return budget;
}

void nf_budget_allow(search_budget *budget, uint64_t nodes)
{
    budget->pause_at = nodes > UINT64_MAX - budget->nodes ? UINT64_MAX : budget->nodes + nodes;
    nf_budget_check(budget);
}

bool nf_budget_cancelled(search_budget *budget)
{
    const nf_limits *limits = &budget->limits;
    const bool cancelled = limits->should_stop != NULL && limits->should_stop(limits->context);
    budget->spent |= cancelled;
    budget->stopped |= cancelled;
    return cancelled;
}

uint32_t nf_budget_elapsed_ms(const search_budget *budget)
{
    return (uint32_t)((clock_microseconds() - budget->start_us) / 1000);
}

static uint64_t earlier(uint64_t left, uint64_t right)
{
    return left < right ? left : right;
}

void nf_budget_check(search_budget *budget)
{
    const nf_limits *limits = &budget->limits;
    const uint64_t last_node = limits->nodes != 0 ? limits->nodes : UINT64_MAX;
    budget->spent = budget->spent || budget->nodes >= last_node ||
                    (limits->time_ms != 0 && nf_budget_elapsed_ms(budget) >= limits->time_ms) ||
                    nf_budget_cancelled(budget);
    budget->stopped = budget->spent || budget->nodes >= budget->pause_at;
    budget->next_check =
        earlier(budget->nodes + NODES_BETWEEN_CHECKS, earlier(last_node, budget->pause_at));
}
