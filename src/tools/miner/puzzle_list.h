/* A game's list of puzzles: the shipped ones, and then those found. */
#ifndef TOOLS_MINER_PUZZLE_LIST_H
#define TOOLS_MINER_PUZZLE_LIST_H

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

#endif
