/* What the reader and the writer of a code's data agree on. docs/formats.md describes the whole. */
#ifndef STORE_CODE_CODE_FORMAT_H
#define STORE_CODE_CODE_FORMAT_H

#include "play/game.h"

enum { CODE_VERSION = 1, ID_BITS = 64, HINT_BITS = 32 };

/* Squares along one edge. */
static inline uint32_t grid_size(nf_game kind)
{
    return kind == NF_CLASSIC ? 3 : 9;
}

static inline uint32_t square_count(nf_game kind)
{
    return grid_size(kind) * grid_size(kind);
}

#endif
