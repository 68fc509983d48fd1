/* How hard the coach works. It counts nodes on one thread, so that a game gets the same review on
 * every run and machine. */
#ifndef COACH_BUDGET_H
#define COACH_BUDGET_H

#include "coach/analysis.h"

enum { USUAL_ANALYSIS_NODES = 100000 };

typedef struct coach_budget {
    nf_engine *engine;
    nf_limits analysis; /* the first search of a position; all others are multiples of it */
    nf_status failure;  /* the first. What was worked out with the budget is then worthless */
} coach_budget;

/* `limits` may be NULL. It brings the means to stop, and may set the time or nodes of an analysis.
 * Unless it sets a time, the engine is left with one thread. */
static inline coach_budget budget_open(nf_engine *engine, const nf_limits *limits)
{
    coach_budget budget = {.engine = engine};
    if (limits != NULL) {
        budget.analysis = (nf_limits){.nodes = limits->nodes,
                                      .time_ms = limits->time_ms,
                                      .should_stop = limits->should_stop,
                                      .context = limits->context};
    }
    if (budget.analysis.time_ms == 0) {
        nf_engine_set_threads(engine, 1);
        budget.analysis.nodes =
            budget.analysis.nodes > 0 ? budget.analysis.nodes : USUAL_ANALYSIS_NODES;
    }
    return budget;
}

static inline nf_limits budget_times(const coach_budget *budget, uint32_t times)
{
    nf_limits limits = budget->analysis;
    limits.nodes = limits.nodes < UINT64_MAX / times ? limits.nodes * times : UINT64_MAX;
    limits.time_ms = limits.time_ms < UINT32_MAX / times ? limits.time_ms * times : UINT32_MAX;
    return limits;
}

/* Takes the status of a search, and returns whether all is still well. */
static inline bool budget_check(coach_budget *budget, nf_status status)
{
    budget->failure = budget->failure != NF_OK ? budget->failure : status;
    return budget->failure == NF_OK;
}

static inline bool budget_analyse(coach_budget *budget, uint32_t times, const nf_position *position,
                                  position_analysis *analysis)
{
    const nf_limits limits = budget_times(budget, times);
    return budget_check(budget, analysis_make(budget->engine, position, &limits, analysis));
}

static inline bool budget_is_stopped(const coach_budget *budget)
{
    return budget->analysis.should_stop != NULL &&
           budget->analysis.should_stop(budget->analysis.context);
}

#endif
