/* What one thread of a search may still spend, and whether it has been told to stop. */
#ifndef ENGINE_SEARCH_BUDGET_H
#define ENGINE_SEARCH_BUDGET_H

#include <ninefold/engine.h>

typedef struct search_budget {
    nf_limits limits; /* with the level's own time filled in */
    uint64_t start_us;
    uint64_t nodes;
    uint64_t pause_at; /* a node count at which one part of the search must give way */
    uint64_t next_check;
    bool spent;   /* for good */
    bool stopped; /* spent, or paused: scores found from now on mean nothing */
} search_budget;

/* Starts the clock. */
search_budget nf_budget_open(const nf_limits *limits);

/* Stops the search after this many more nodes, until the next call. UINT64_MAX never does. */
void nf_budget_allow(search_budget *budget, uint64_t nodes);

/* Asks the caller alone, for work that has to be done however short the time is. */
bool nf_budget_cancelled(search_budget *budget);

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
