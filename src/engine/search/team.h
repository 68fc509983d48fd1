/* Helper threads for Lazy SMP. They share nothing but the transposition table. */
#ifndef ENGINE_SEARCH_TEAM_H
#define ENGINE_SEARCH_TEAM_H

#include "engine/search/search.h"

typedef struct team team;

/* `search` is the helper's own, with no limit but the end of the team. Numbers start at 1. */
typedef void helper_task(searcher *search, uint32_t number, int32_t margin);

/* Starts as many of the search's helpers as the system allows. NULL stands for none. */
team *nf_team_start(const searcher *leader, helper_task *task, int32_t margin);

/* Stops the helpers and waits for them. Returns their nodes. */
uint64_t nf_team_finish(team *self);

#endif
