/* A game's list of puzzles: the shipped ones, and then those that are mined. */
#ifndef TOOLS_MINER_MINER_H
#define TOOLS_MINER_MINER_H

#include "coach/puzzle/collection.h"

#include <stdio.h>

enum { MOST_PUZZLES = 4096 };

typedef struct listed_puzzle {
    coach_puzzle puzzle;
    uint16_t rating;
    uint64_t key;
} listed_puzzle;

typedef struct puzzle_list {
    uint32_t count;
    listed_puzzle rows[MOST_PUZZLES];
} puzzle_list;

void puzzle_list_load(puzzle_list *list, nf_game game);

/* False if it is there already under some symmetry, or there is no room. */
bool puzzle_list_add(puzzle_list *list, const coach_puzzle *puzzle);

/* The list that src/coach/puzzle/collection.c includes, with the motifs tested afresh. */
void puzzle_list_write(const puzzle_list *list, FILE *output);

/* Every search of the mining has a limit in nodes, so a seed gives the same puzzles on any machine
 * with the same engine. */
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
