/* Helper threads for Lazy SMP. They share nothing but the tables. */
#ifndef ENGINE_SEARCH_TEAM_H
#define ENGINE_SEARCH_TEAM_H

#include "engine/search/search.h"

typedef struct team team;

/* How many of the threads that were asked for should search: at most one helper for each processor.
 * More would add nothing, and would keep the leader waiting for its turn when time is up. */
uint32_t nf_team_size(uint32_t threads);

/* `search` and `ranking` are the helper's own copies of the leader's. Numbers start at 1. */
typedef void helper_task(searcher *search, move_ranking *ranking, uint32_t number,
                         const void *request);

/* Starts as many of the search's helpers as the system allows. NULL stands for none. */
team *nf_team_start(const searcher *leader, const move_ranking *ranking, helper_task *task,
                    const void *request);

/* Stops the helpers and waits for them. Returns their nodes. */
uint64_t nf_team_finish(team *self);

#endif
