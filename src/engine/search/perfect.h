/* Perfect Classic play that also sets traps. */
#ifndef ENGINE_SEARCH_PERFECT_H
#define ENGINE_SEARCH_PERFECT_H

#include "engine/search/search.h"

/* Ranks by result, then by the chance to beat a random opponent, then by the quickest win.
 * Returns how many moves, from the first, are equal in all three. */
uint32_t nf_rank_perfectly(move_ranking *ranking, searcher *search);

#endif
