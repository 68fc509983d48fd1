/* What searches remember of positions. Threads share it without locks: an entry is two words, and
 * one holds the key mixed with the other, so a half-written entry matches no key. */
#ifndef ENGINE_SEARCH_HASH_H
#define ENGINE_SEARCH_HASH_H

#include "engine/search/node.h"

#include <stdatomic.h>

typedef enum hash_bound { BOUND_NONE, BOUND_UPPER, BOUND_LOWER, BOUND_EXACT } hash_bound;

typedef struct hash_entry {
    int16_t score;
    nf_move move;
    uint8_t depth;
    uint8_t bound; /* a hash_bound; BOUND_NONE if the position is not known */
} hash_entry;

typedef struct hash_slot {
    _Atomic uint64_t lock;
    _Atomic uint64_t data;
} hash_slot;

/* The deepest search that came this way, and the latest of the others. */
typedef struct hash_bucket {
    hash_slot deepest;
    hash_slot latest;
} hash_bucket;

typedef struct hash_table {
    void *memory;
    hash_bucket *buckets;
    uint32_t bucket_count;
    uint32_t generation; /* entries of any other count as empty */
} hash_table;

/* On failure the table is as it was. A table of all zeros may be resized or released. */
bool nf_hash_resize(hash_table *table, uint32_t mebibytes);
void nf_hash_release(hash_table *table);

/* Empties the table without touching its memory. */
void nf_hash_forget(hash_table *table);

/* `ply` turns wins counted from the root into wins counted from the position, and back. */
hash_entry nf_hash_find(const hash_table *table, uint64_t key, int32_t ply);
void nf_hash_store(hash_table *table, uint64_t key, int32_t ply, hash_entry entry);

static inline hash_bucket *hash_bucket_of(const hash_table *table, uint64_t key)
{
    return &table->buckets[((key >> 32) * table->bucket_count) >> 32];
}

/* An entry for a score that was searched for between alpha and beta. */
static inline hash_entry hash_entry_for(int32_t score, nf_move move, int32_t depth, int32_t alpha,
                                        int32_t beta)
{
    const hash_bound bound = score >= beta   ? BOUND_LOWER
                             : score > alpha ? BOUND_EXACT
                                             : BOUND_UPPER;
    return (hash_entry){(int16_t)score, move, (uint8_t)depth, (uint8_t)bound};
}

/* Whether the entry's score answers a search between alpha and beta, if it is deep enough. */
static inline bool hash_settles(hash_entry entry, int32_t alpha, int32_t beta)
{
    return entry.bound == BOUND_EXACT || (entry.bound == BOUND_LOWER && entry.score >= beta) ||
           (entry.bound == BOUND_UPPER && entry.score <= alpha);
}

#endif
