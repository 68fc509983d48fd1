#include "engine/solver/proof_table.h"

#include "base/common.h"

#include <stdlib.h>

/* Where each field starts in a slot's data. The two costs come first. */
enum { COST_BITS = 16, WON_SHIFT = 32, HELD_SHIFT = 39, EFFORT_SHIFT = 46, GENERATION_SHIFT = 52 };

enum { LENGTH_MASK = 127, EFFORT_MASK = 63, LAST_GENERATION = (1 << (64 - GENERATION_SHIFT)) - 1 };

/* A cost is kept as its leading bits, and how far they were shifted. */
enum { LEADING_BITS = 11, LEADING_MASK = (1 << LEADING_BITS) - 1 };

/* calloc leaves fresh pages untouched, so even a large table is ready at once. */
bool nf_proof_table_resize(proof_table *table, size_t bytes)
{
    const size_t bucket_count = bytes / sizeof(proof_bucket);
    char *memory = calloc((bucket_count + 1) * sizeof(proof_bucket) + BUSY_COUNTERS, 1);
    if (memory == NULL) {
        return false;
    }
    free(table->memory);
    /* A bucket is one cache line. */
    void *aligned = memory + sizeof(proof_bucket) - (uintptr_t)memory % sizeof(proof_bucket);
    *table = (proof_table){memory, aligned, (uint32_t)bucket_count, .generation = 1};
    table->busy = (_Atomic uint8_t *)(table->buckets + bucket_count);
    return true;
}

void nf_proof_table_release(proof_table *table)
{
    free(table->memory);
    *table = (proof_table){0};
}

void nf_proof_table_forget(proof_table *table)
{
    if (table->generation++ == LAST_GENERATION) {
        memset(table->buckets, 0, table->bucket_count * sizeof(proof_bucket));
        table->generation = 1;
    }
}

static uint64_t packed_cost(uint32_t cost)
{
    const uint32_t shift = (uint32_t)(32 - LEADING_BITS - __builtin_clz(cost | LEADING_MASK));
    return shift << LEADING_BITS | cost >> shift;
}

static uint32_t unpacked_cost(uint16_t packed)
{
    return (uint32_t)(packed & LEADING_MASK) << (packed >> LEADING_BITS);
}

static proof_entry unpacked(uint64_t data)
{
    return (proof_entry){
        .costs = {unpacked_cost((uint16_t)data), unpacked_cost((uint16_t)(data >> COST_BITS))},
        .won_within = (data >> WON_SHIFT) & LENGTH_MASK,
        .held_for = (data >> HELD_SHIFT) & LENGTH_MASK,
        .effort = (data >> EFFORT_SHIFT) & EFFORT_MASK,
    };
}

static uint64_t load(const _Atomic uint64_t *word)
{
    return atomic_load_explicit(word, memory_order_relaxed);
}

static bool is_current(const proof_table *table, uint64_t data)
{
    return data >> GENERATION_SHIFT == table->generation;
}

proof_entry nf_proof_table_probe(const proof_table *table, uint64_t key)
{
    const proof_slot *slots = proof_bucket_of(table, key)->slots;
    for (const proof_slot *slot = slots; slot < slots + BUCKET_SLOTS; slot++) {
        const uint64_t data = load(&slot->data);
        if ((load(&slot->lock) ^ data) == key && is_current(table, data)) {
            return unpacked(data);
        }
    }
    return EMPTY_ENTRY;
}

/* Both entries are proved, so the tighter of each bound holds. Effort is a logarithm, so two equal
 * efforts add up to one more. */
proof_entry nf_entries_merged(proof_entry old, proof_entry found)
{
    const bool keeps_costs = entry_winner(old, ANY_LENGTH) != NEITHER ||
                             (found.costs[ATTACKER] | found.costs[DEFENDER]) == 0;
    proof_entry both = keeps_costs ? old : found;
    both.won_within = (uint8_t)smaller(old.won_within, found.won_within);
    both.held_for = (uint8_t)larger(old.held_for, found.held_for);
    both.effort = (uint8_t)smaller(larger(old.effort, found.effort) + (old.effort == found.effort),
                                   EFFORT_MASK);
    return both;
}

void nf_proof_table_store(proof_table *table, uint64_t key, proof_entry found)
{
    proof_slot *slots = proof_bucket_of(table, key)->slots;
    proof_slot *chosen = slots;
    int32_t least = INT32_MAX;
    for (proof_slot *slot = slots; slot < slots + BUCKET_SLOTS; slot++) {
        const uint64_t old = load(&slot->data);
        if ((load(&slot->lock) ^ old) == key && is_current(table, old)) {
            found = nf_entries_merged(unpacked(old), found);
            chosen = slot;
            break;
        }
        const int32_t effort = is_current(table, old) ? unpacked(old).effort : -1;
        chosen = effort < least ? slot : chosen;
        least = smaller(least, effort);
    }
    const uint64_t data =
        packed_cost(found.costs[ATTACKER]) | packed_cost(found.costs[DEFENDER]) << COST_BITS |
        (uint64_t)found.won_within << WON_SHIFT | (uint64_t)found.held_for << HELD_SHIFT |
        (uint64_t)found.effort << EFFORT_SHIFT | (uint64_t)table->generation << GENERATION_SHIFT;
    atomic_store_explicit(&chosen->lock, key ^ data, memory_order_relaxed);
    atomic_store_explicit(&chosen->data, data, memory_order_relaxed);
}
