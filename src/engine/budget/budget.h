/* What one thread of a search may still spend, and whether it has been told to stop. */
#ifndef ENGINE_BUDGET_BUDGET_H
#define ENGINE_BUDGET_BUDGET_H

#include <ninefold/engine.h>

typedef struct search_budget {
    nf_limits limits; /* with the level's own time filled in */
    uint64_t start_us;
    uint64_t nodes;
    uint64_t next_check;
    bool cancelled; /* by the caller, for good */
    bool stopped;   /* scores found from now on mean nothing */
} search_budget;

/* Starts the clock. */
search_budget nf_budget_open(const nf_limits *limits);

/* Keeps back half of the time and nodes that are left, until the limits that it returns are
 * restored. */
nf_limits nf_budget_halve(search_budget *budget);
void nf_budget_restore(search_budget *budget, const nf_limits *whole);

void nf_budget_check(search_budget *budget);
uint32_t nf_budget_elapsed_ms(const search_budget *budget);

static inline bool budget_must_stop(search_budget *budget)
{
    if (budget->nodes >= budget->next_check) {
        nf_budget_check(budget);
    }
    return budget->stopped;
}

#endif
