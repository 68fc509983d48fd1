/* The memory of both transposition tables: Master's and the solver's. Threads share a table by
 * lockless hashing: one word of a slot is the key xor the other, so a half-written one matches no
 * key. */
#ifndef ENGINE_TABLE_TABLE_H
#define ENGINE_TABLE_TABLE_H

#include <stdatomic.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CACHE_LINE = 64 };

typedef struct table_slot {
    _Atomic uint64_t lock;
    _Atomic uint64_t data; /* an entry, and above it a generation */
} table_slot;

typedef struct hash_table {
    table_slot *slots;
    uint64_t slot_count;
    uint64_t generation_step; /* the lowest bit above an entry */
    uint64_t generation;      /* entries of any other count as empty */
    void *memory;
} hash_table;

/* For entries of so many bits. On failure the table is as it was. A table of all zeros may be
 * resized or released. */
bool nf_table_resize(hash_table *table, size_t bytes, uint32_t entry_bits);
void nf_table_release(hash_table *table);

/* Empties the table. Its memory is touched only when the generations come round again. */
void nf_table_forget(hash_table *table);

/* The first of the slots that may hold the key. Their number is a power of two. */
static inline table_slot *table_bucket(const hash_table *table, uint64_t key, uint64_t bucket_slots)
{
    return &table->slots[((key >> 32) * table->slot_count >> 32) & -bucket_slots];
}

static inline bool table_is_current(const hash_table *table, uint64_t data)
{
    return (data ^ table->generation) < table->generation_step;
}

/* Gives the slot's data, and whether that is a current entry for the key. */
static inline bool table_read(const hash_table *table, const table_slot *slot, uint64_t key,
                              uint64_t *data)
{
    *data = atomic_load_explicit(&slot->data, memory_order_relaxed);
    return (atomic_load_explicit(&slot->lock, memory_order_relaxed) ^ *data) == key &&
           table_is_current(table, *data);
}

static inline void table_write(const hash_table *table, table_slot *slot, uint64_t key,
                               uint64_t entry)
{
    const uint64_t data = entry | table->generation;
    atomic_store_explicit(&slot->lock, key ^ data, memory_order_relaxed);
    atomic_store_explicit(&slot->data, data, memory_order_relaxed);
}

#endif
