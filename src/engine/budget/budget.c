#include "engine/budget/budget.h"

#include "base/clock.h"

/* A tenth of a millisecond or so: reading the clock at every node would halve the speed. */
enum { NODES_BETWEEN_CHECKS = 1024, DEFAULT_TIME_MS = 1000 };

search_budget nf_budget_open(const nf_limits *limits)
{
    search_budget budget = {.start_us = clock_microseconds()};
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

static uint64_t halfway(uint64_t used, uint64_t limit)
{
    return used < limit ? limit - (limit - used) / 2 : limit;
}

nf_limits nf_budget_halve(search_budget *budget)
{
    const nf_limits whole = budget->limits;
    budget->limits.nodes = halfway(budget->nodes, whole.nodes);
    budget->limits.time_ms = (uint32_t)halfway(nf_budget_elapsed_ms(budget), whole.time_ms);
    nf_budget_check(budget);
    return whole;
}

void nf_budget_restore(search_budget *budget, const nf_limits *whole)
{
    budget->limits = *whole;
    budget->stopped = false;
    nf_budget_check(budget);
}

uint32_t nf_budget_elapsed_ms(const search_budget *budget)
{
    return (uint32_t)((clock_microseconds() - budget->start_us) / 1000);
}

void nf_budget_check(search_budget *budget)
{
    const nf_limits *limits = &budget->limits;
    const uint64_t last_node = limits->nodes != 0 ? limits->nodes : UINT64_MAX;
    budget->stopped = budget->stopped || budget->cancelled || budget->nodes >= last_node ||
                      (limits->time_ms != 0 && nf_budget_elapsed_ms(budget) >= limits->time_ms);
    if (!budget->stopped && limits->should_stop != NULL) {
        budget->stopped = budget->cancelled = limits->should_stop(limits->context);
    }
    const uint64_t next = budget->nodes + NODES_BETWEEN_CHECKS;
    budget->next_check = next < last_node ? next : last_node;
}
