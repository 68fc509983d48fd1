/* The puzzles found so far: no two alike under symmetry, and so many of each sort. */
#ifndef TOOLS_MINER_SHELF_H
#define TOOLS_MINER_SHELF_H

#include "coach/puzzle/puzzle.h"

#include <stdio.h>

enum { SHELF_SIZE = 2048 };

typedef struct found_puzzle {
    coach_puzzle puzzle;
    uint32_t rating; /* orders the puzzles of one difficulty */
    uint64_t key;
} found_puzzle;

typedef struct puzzle_shelf {
    uint32_t count;
    found_puzzle found[SHELF_SIZE];
} puzzle_shelf;

/* False if it is there already, or there is no room. */
bool shelf_add(puzzle_shelf *shelf, const coach_puzzle *puzzle, uint32_t rating);

uint32_t shelf_count(const puzzle_shelf *shelf, puzzle_goal goal, uint32_t difficulty);

/* Sorts them, easiest first, and writes the list that src/coach/collection.c includes. */
void shelf_write(puzzle_shelf *shelf, FILE *output);

#endif
