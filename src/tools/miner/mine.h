/* Finding puzzles. Every search has a limit in nodes, so a seed gives the same ones on any machine
 * with the same engine. */
#ifndef TOOLS_MINER_MINE_H
#define TOOLS_MINER_MINE_H

#include "tools/miner/puzzle_list.h"

typedef struct mining_order {
    uint64_t seed;
    uint32_t wanted;
    uint32_t fewest_pieces;
    uint32_t most_pieces;
} mining_order;

void mine_classic(nf_engine *engine, puzzle_list *list);

/* Reports its progress on standard error. It stops short where puzzles are too rare. */
void mine_ultimate(nf_engine *engine, mining_order order, puzzle_list *list);

#endif
