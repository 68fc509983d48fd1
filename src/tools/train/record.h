/* Self-play games, and the files that hold them. */
#ifndef TOOLS_TRAIN_RECORD_H
#define TOOLS_TRAIN_RECORD_H

#include <ninefold/rules.h>

#include <stdio.h>

enum { CHANCE_STEPS = 65534, NOT_SEARCHED = 65535 };

typedef struct recorded_turn {
    nf_move move;
    bool at_random;  /* or else the search chose it */
    uint16_t chance; /* the mover's before the move, of CHANCE_STEPS, or NOT_SEARCHED */
} recorded_turn;

typedef struct recorded_game {
    uint32_t count;
    recorded_turn turns[NF_MAX_MOVES];
} recorded_game;

typedef enum record_status { RECORD_READ, RECORD_END, RECORD_DAMAGED } record_status;

/* A failure shows in the file's error flag. */
void record_write(FILE *file, const recorded_game *game);

/* Only a whole, legal game is read. */
record_status record_read(FILE *file, recorded_game *game);

#endif
