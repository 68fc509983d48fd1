/* Even match: a way to think about each move, for any rating. */
#ifndef ENGINE_EVEN_H
#define ENGINE_EVEN_H

#include "engine/levels.h"

typedef struct even_rung {
    uint32_t rating;
    uint32_t nodes; /* a move; 0 at a fixed depth */
    const level_row *row;
} even_rung;

/* The rung to play one move by. The rating must not be above Master's. */
even_rung nf_even_rung(uint32_t rating, random_stream *dice);

#endif
