#include "engine/search/transposition.h"

#include <stdlib.h>

/* Where each field starts in a slot's data. */
enum { MOVE_SHIFT = 16, DEPTH_SHIFT = 24, BOUND_SHIFT = 32, GENERATION_SHIFT = 34 };

enum { MEBIBYTE = 1024 * 1024, GENERATION_MASK = (1 << (64 - GENERATION_SHIFT)) - 1 };

/* calloc leaves fresh pages untouched, so even a large table is ready at once. */
bool nf_table_resize(transposition_table *table, uint32_t mebibytes)
{
    const uint32_t bucket_count = mebibytes * (uint32_t)(MEBIBYTE / sizeof(table_bucket));
    void *memory = calloc((size_t)bucket_count + 1, sizeof(table_bucket));
    if (memory == NULL) {
        return false;
    }
    free(table->memory);
    /* No bucket may straddle two cache lines. */
    const size_t padding = sizeof(table_bucket) - (uintptr_t)memory % sizeof(table_bucket);
    void *aligned = (char *)memory + padding;
    *table = (transposition_table){memory, aligned, bucket_count, .generation = 1};
    return true;
}

void nf_table_release(transposition_table *table)
{
    free(table->memory);
    *table = (transposition_table){0};
}

void nf_table_forget(transposition_table *table)
{
    table->generation = table->generation % GENERATION_MASK + 1;
}

static int16_t moved_nearer(int32_t score, int32_t moves)
{
    return (int16_t)(!score_is_proved(score) ? score : score > 0 ? score + moves : score - moves);
}

static uint64_t load(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static bool is_current(const transposition_table *table, uint64_t data)
{
    return data >> GENERATION_SHIFT == table->generation;
}

static bool holds(const transposition_table *table, const table_slot *slot, uint64_t key,
                  uint64_t *data)
{
    *data = load(&slot->data);
    return (load(&slot->lock) ^ *data) == key && is_current(table, *data);
}

table_entry nf_table_probe(const transposition_table *table, uint64_t key, int32_t ply)
{
    const table_bucket *bucket = table_bucket_of(table, key);
    uint64_t data;
    if (!holds(table, &bucket->deepest, key, &data) && !holds(table, &bucket->latest, key, &data)) {
        return (table_entry){.move = NF_NO_MOVE};
    }
    return (table_entry){
        .score = moved_nearer((int16_t)data, -ply),
        .move = (nf_move)(data >> MOVE_SHIFT),
        .depth = (uint8_t)(data >> DEPTH_SHIFT),
        .bound = (data >> BOUND_SHIFT) & BOUND_EXACT,
    };
}

void nf_table_store(transposition_table *table, uint64_t key, int32_t ply, table_entry entry)
{
    table_bucket *bucket = table_bucket_of(table, key);
    uint64_t old;
    const bool takes_deepest = holds(table, &bucket->deepest, key, &old) ||
                               !is_current(table, old) ||
                               entry.depth >= (uint8_t)(old >> DEPTH_SHIFT);
    table_slot *slot = takes_deepest ? &bucket->deepest : &bucket->latest;
    const uint64_t data =
        (uint16_t)moved_nearer(entry.score, ply) | (uint64_t)entry.move << MOVE_SHIFT |
        (uint64_t)entry.depth << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT |
        (uint64_t)table->generation << GENERATION_SHIFT;
    atomic_store_explicit(&slot->lock, key ^ data, memory_order_relaxed);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
}
