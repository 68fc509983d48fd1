/* Master: the selective search and the solver take turns, and helper threads do the same beside
 * them, so that each finds the others' results in the hash table. */
#ifndef ENGINE_SEARCH_MASTER_H
#define ENGINE_SEARCH_MASTER_H

#include "engine/search/search.h"

/* Deepens until the budget is spent or every move within the margin has its final score. */
void nf_rank_masterfully(move_ranking *ranking, searcher *search, int32_t margin);

#endif
