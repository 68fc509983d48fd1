/* Puts the solver to work on the root's moves. */
#ifndef ENGINE_SEARCH_PROOF_H
#define ENGINE_SEARCH_PROOF_H

#include "engine/search/search.h"

/* Spends about so many nodes on final scores for the moves within the margin, and sorts the
 * ranking. True once there is nothing left to prove. */
bool nf_prove(move_ranking *ranking, searcher *search, int32_t margin, uint64_t nodes);

/* Spends the whole budget, if need be, on the result of every move, however far off it is. */
void nf_prove_results(move_ranking *ranking, searcher *search);

#endif
