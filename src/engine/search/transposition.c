#include "engine/search/transposition.h"

/* Where each field starts in a slot's data. */
enum { MOVE_SHIFT = 16, DEPTH_SHIFT = 24, BOUND_SHIFT = 32 };

static int16_t moved_nearer(int32_t score, int32_t moves)
{
    return (int16_t)(!score_is_proved(score) ? score : score > 0 ? score + moves : score - moves);
}

table_entry nf_table_probe(const hash_table *table, uint64_t key, int32_t ply)
{
    const table_slot *slots = table_bucket(table, key, TRANSPOSITION_SLOTS);
    uint64_t data;
    if (!table_read(table, &slots[DEEPEST_SLOT], key, &data) &&
        !table_read(table, &slots[LATEST_SLOT], key, &data)) {
        return (table_entry){.move = NF_NO_MOVE};
    }
    return (table_entry){
        .score = moved_nearer((int16_t)data, -ply),
        .move = (nf_move)(data >> MOVE_SHIFT),
        .depth = (uint8_t)(data >> DEPTH_SHIFT),
        .bound = (data >> BOUND_SHIFT) & BOUND_EXACT,
    };
}

void nf_table_store(hash_table *table, uint64_t key, int32_t ply, table_entry entry)
{
    table_slot *slots = table_bucket(table, key, TRANSPOSITION_SLOTS);
    uint64_t old;
    const bool takes_deepest = table_read(table, &slots[DEEPEST_SLOT], key, &old) ||
                               !table_is_current(table, old) ||
                               entry.depth >= (uint8_t)(old >> DEPTH_SHIFT);
    const uint64_t data =
        (uint16_t)moved_nearer(entry.score, ply) | (uint64_t)entry.move << MOVE_SHIFT |
        (uint64_t)entry.depth << DEPTH_SHIFT | (uint64_t)entry.bound << BOUND_SHIFT;
    table_write(table, &slots[takes_deepest ? DEEPEST_SLOT : LATEST_SLOT], key, data);
}
