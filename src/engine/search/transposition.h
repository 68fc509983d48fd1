/* The transposition table: what searches remember of positions. Threads share it by lockless
 * hashing: one word of an entry is the key xor the other, so a half-written one matches no key. */
#ifndef ENGINE_SEARCH_TRANSPOSITION_H
#define ENGINE_SEARCH_TRANSPOSITION_H

#include "engine/rules/node.h"

#include <stdatomic.h>

typedef enum table_bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } table_bound;

typedef struct table_entry {
    int16_t score;
    nf_move move;
    uint8_t depth;
    uint8_t bound; /* a table_bound; BOUND_NONE if the position is not known */
} table_entry;

typedef struct table_slot {
    _Atomic uint64_t lock;
    _Atomic uint64_t data;
} table_slot;

/* Two-tier replacement: the deepest search that came this way, and the latest of the others. */
typedef struct table_bucket {
    table_slot deepest;
    table_slot latest;
} table_bucket;

typedef struct transposition_table {
    void *memory;
    table_bucket *buckets;
    uint32_t bucket_count;
    uint32_t generation; /* entries of any other count as empty */
} transposition_table;

/* On failure the table is as it was. A table of all zeros may be resized or released. */
bool nf_table_resize(transposition_table *table, uint32_t mebibytes);
void nf_table_release(transposition_table *table);

/* Empties the table without touching its memory. */
void nf_table_forget(transposition_table *table);

/* `ply` turns wins counted from the root into wins counted from the position, and back. */
table_entry nf_table_probe(const transposition_table *table, uint64_t key, int32_t ply);
void nf_table_store(transposition_table *table, uint64_t key, int32_t ply, table_entry entry);

static inline table_bucket *table_bucket_of(const transposition_table *table, uint64_t key)
{
    return &table->buckets[((key >> 32) * table->bucket_count) >> 32];
}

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
