#ifndef ENGINE_PROOF_H
#define ENGINE_PROOF_H

#include "engine/search/search.h"

#include <ninefold/proof.h>

/* The move must be legal in the position, which is the search's root. */
void nf_proof_make(searcher *search, const nf_position *position, nf_move move, nf_proof *proof);

#endif
