/* A game's list of puzzles: the shipped ones, and then those found. */
#ifndef TOOLS_MINER_SHELF_H
#define TOOLS_MINER_SHELF_H

#include "coach/puzzle/collection.h"

#include <stdio.h>

enum { SHELF_SIZE = 4096 };

typedef struct shelved_puzzle {
    coach_puzzle puzzle;
    uint16_t rating;
    uint64_t key;
} shelved_puzzle;

typedef struct puzzle_shelf {
    uint32_t count;
    shelved_puzzle rows[SHELF_SIZE];
} puzzle_shelf;

void shelf_load(puzzle_shelf *shelf, nf_game game);

/* False if it is there already under some symmetry, or there is no room. */
bool shelf_add(puzzle_shelf *shelf, const coach_puzzle *puzzle);

/* The list that src/coach/puzzle/collection.c includes, with the motifs tested afresh. */
void shelf_write(const puzzle_shelf *shelf, FILE *output);

#endif
