/* The transposition table: what searches remember of positions. */
#ifndef ENGINE_SEARCH_TRANSPOSITION_H
#define ENGINE_SEARCH_TRANSPOSITION_H

#include "engine/rules/node.h"
#include "engine/table/table.h"

typedef enum table_bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } table_bound;

typedef struct table_entry {
    int16_t score;
    nf_move move;
    uint8_t depth;
    uint8_t bound; /* a table_bound; BOUND_NONE if the position is not known */
} table_entry;

/* Two-tier replacement: a bucket has the deepest search that came this way, and the latest of the
 * others. */
enum { DEEPEST_SLOT, LATEST_SLOT, TRANSPOSITION_SLOTS };
enum { TRANSPOSITION_BITS = 34 };

/* `ply` turns wins counted from the root into wins counted from the position, and back. */
table_entry nf_table_probe(const hash_table *table, uint64_t key, int32_t ply);
void nf_table_store(hash_table *table, uint64_t key, int32_t ply, table_entry entry);

/* An entry for a score that was searched for between alpha and beta. */
static inline table_entry table_entry_for(int32_t score, nf_move move, int32_t depth, int32_t alpha,
                                          int32_t beta)
{
    const table_bound bound = score >= beta   ? BOUND_LOWER
                              : score > alpha ? BOUND_EXACT
                                              : BOUND_UPPER;
    return (table_entry){(int16_t)score, move, (uint8_t)depth, (uint8_t)bound};
}

/* Whether the entry's score answers a search between alpha and beta, if it is deep enough. */
static inline bool table_settles(table_entry entry, int32_t alpha, int32_t beta)
{
    return entry.bound == BOUND_EXACT || (entry.bound == BOUND_LOWER && entry.score >= beta) ||
           (entry.bound == BOUND_UPPER && entry.score <= alpha);
}

#endif
