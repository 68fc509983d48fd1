#include "engine/table/table.h"

#include <stdlib.h>
#include <string.h>

/* calloc leaves fresh pages untouched, so even a large table is ready at once. */
bool nf_table_resize(hash_table *table, size_t bytes, uint32_t entry_bits)
{
    char *memory = calloc(bytes + CACHE_LINE, 1);
    if (memory == NULL) {
        return false;
    }
    free(table->memory);
    /* No bucket may straddle two cache lines. */
    void *aligned = memory + CACHE_LINE - (uintptr_t)memory % CACHE_LINE;
    const uint64_t step = UINT64_C(1) << entry_bits;
    *table = (hash_table){aligned, bytes / sizeof(table_slot), step, step, memory};
    return true;
}

void nf_table_release(hash_table *table)
{
    free(table->memory);
    *table = (hash_table){0};
}

void nf_table_forget(hash_table *table)
{
    table->generation += table->generation_step;
    if (table->generation == 0) {
        memset(table->slots, 0, table->slot_count * sizeof(table_slot));
        table->generation = table->generation_step;
    }
}
