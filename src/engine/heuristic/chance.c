#include "engine/heuristic/chance.h"

static uint32_t minimax(const chance_table *table, uint32_t own, uint32_t other)
{
    const uint32_t empty = ALL_NINE & ~(own | other);
    if (has_row(own)) {
        return CHANCE_CERTAIN;
    }
    if (has_row(other) || empty == 0) {
        return 0;
    }
    uint64_t sum = 0;
    uint32_t ways = 0;
    for (uint32_t rest = empty; rest != 0; rest &= rest - 1) {
        const uint32_t square = set_of(set_first(rest));
        sum += chance_to_win(table, own | square, other);
        sum += chance_to_win(table, own, other | square);
        ways += 2;
    }
    return (uint32_t)(sum / ways);
}

/* Larger sets come first, so a board's fuller forms are known before it. */
void nf_chances_fill(chance_table *table)
{
    for (uint32_t own = SET_COUNT; own-- > 0;) {
        const uint32_t room = ALL_NINE ^ own;
        uint32_t other = room;
        do {
            table->of_pattern[pattern_of(own, other)] = minimax(table, own, other);
            other = (other - 1) & room;
        } while (other != room);
    }
}
