#include "engine/solver/proof_table.h"

#include "base/common.h"

/* Where each field starts in a slot's data. The two costs come first. */
enum { COST_BITS = 16, WON_SHIFT = 32, HELD_SHIFT = 39, EFFORT_SHIFT = 46 };

enum { LENGTH_MASK = 127, EFFORT_MASK = 63 };

/* A cost is kept as its leading bits, and how far they were shifted. */
enum { LEADING_BITS = 11, LEADING_MASK = (1 << LEADING_BITS) - 1 };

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

proof_entry nf_proof_table_probe(const hash_table *table, uint64_t key)
{
    const table_slot *slots = table_bucket(table, key, PROOF_SLOTS);
    for (const table_slot *slot = slots; slot < slots + PROOF_SLOTS; slot++) {
        uint64_t data;
        if (table_read(table, slot, key, &data)) {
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

void nf_proof_table_store(hash_table *table, uint64_t key, proof_entry found)
{
    table_slot *slots = table_bucket(table, key, PROOF_SLOTS);
    table_slot *chosen = slots;
    int32_t least = INT32_MAX;
    for (table_slot *slot = slots; slot < slots + PROOF_SLOTS; slot++) {
        uint64_t old;
        if (table_read(table, slot, key, &old)) {
            found = nf_entries_merged(unpacked(old), found);
            chosen = slot;
            break;
        }
        const int32_t effort = table_is_current(table, old) ? unpacked(old).effort : -1;
        chosen = effort < least ? slot : chosen;
        least = smaller(least, effort);
    }
    const uint64_t data =
        packed_cost(found.costs[ATTACKER]) | packed_cost(found.costs[DEFENDER]) << COST_BITS |
        (uint64_t)found.won_within << WON_SHIFT | (uint64_t)found.held_for << HELD_SHIFT |
        (uint64_t)found.effort << EFFORT_SHIFT;
    table_write(table, chosen, key, data);
}
