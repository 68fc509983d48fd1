/* What a puzzle's solution does. Each idea is a test of the position and the move, with no search,
 * and belongs to a motif. */
#ifndef COACH_PUZZLE_IDEA_H
#define COACH_PUZZLE_IDEA_H

#include "coach/puzzle/puzzle.h"

/* In the order of telling: the first that holds is the puzzle's. */
typedef enum idea_kind {
    IDEA_WINS_GAME,
    IDEA_FORK,        /* Classic */
    IDEA_FORCING,     /* Classic: a threat, and after the block a fork */
    IDEA_AVOIDS_FORK, /* Classic */
    IDEA_TWO_BOARDS,  /* either would now win the game */
    IDEA_CORNERED,    /* every reply lets the player win at once */
    IDEA_TWO_SQUARES, /* either would now take a board that wins the game */
    IDEA_ONLY_ESCAPE, /* every other move lets the other side win at once */
    IDEA_TAKING_GIVES_BOARD,
    IDEA_TAKING_GIVES_CHOICE,
    IDEA_TRADE, /* if the board on offer is taken, the player can take one too */
    IDEA_GIVES_IDLE_BOARD,
    IDEA_GIVES_BOARD,
    IDEA_NO_SAFE_REPLY,
    IDEA_LEAVES_BOARD,
    IDEA_TAKES_WITH_CARE, /* by one of several squares, which send differently */
    IDEA_TAKES_SECOND,    /* of a line, whose third board can still be won */
    IDEA_TAKES_AND_CUTS,
    IDEA_TAKES,
    IDEA_BLOCKS,
    IDEA_SPOILS, /* the other side can never win the board */
    IDEA_SAFE_SEND,
    IDEA_IDLE_SEND,
    IDEA_THREAT,
    IDEA_BLOCKS_ONE, /* of several threats in a board */
    IDEA_MUST_GIVE,  /* a board, as most moves do */
    IDEA_QUIET,
    IDEA_KIND_COUNT
} idea_kind;

typedef struct puzzle_idea {
    idea_kind kind;
    puzzle_motif motif;
    nf_game game;
    nf_move move;
    uint8_t boards[2]; /* that the idea rests on, or NF_ANY_BOARD */
} puzzle_idea;

/* The move must be legal. */
puzzle_idea idea_of(const nf_position *position, nf_move move);

motif_set idea_motifs(const coach_puzzle *puzzle);

#endif
