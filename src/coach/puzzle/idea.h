/* What a puzzle's solution does. Each idea is a test of the position and the move, with no search,
 * and belongs to a motif. */
#ifndef COACH_PUZZLE_IDEA_H
#define COACH_PUZZLE_IDEA_H

#include "coach/puzzle/puzzle.h"

/* ROW(name, motif), in the order of telling: the first that holds is the puzzle's. */
#define PUZZLE_IDEAS(ROW)                                                                          \
    ROW(WINS_GAME, TAKE)                                                                           \
    ROW(FORK, TWO_WAYS)                                                                            \
    ROW(FORCING, FORCING)                                                                          \
    ROW(AVOIDS_FORK, BLOCK)                                                                        \
    ROW(TWO_BOARDS, TWO_WAYS)                                                                      \
    ROW(CORNERED, NO_SAFE_REPLY)                                                                   \
    ROW(TWO_SQUARES, TWO_WAYS)                                                                     \
    ROW(ONLY_ESCAPE, SAFE_SEND)                                                                    \
    ROW(TAKING_GIVES_BOARD, NOT_YET)                                                               \
    ROW(TAKING_GIVES_CHOICE, NOT_YET)                                                              \
    ROW(TRADE, SACRIFICE)                                                                          \
    ROW(GIVES_IDLE_BOARD, SACRIFICE)                                                               \
    ROW(GIVES_BOARD, SACRIFICE)                                                                    \
    ROW(NO_SAFE_REPLY, NO_SAFE_REPLY)                                                              \
    ROW(LEAVES_BOARD, NOT_YET)                                                                     \
    ROW(TAKES_WITH_CARE, TAKE)                                                                     \
    ROW(TAKES_SECOND, TAKE)                                                                        \
    ROW(TAKES_AND_CUTS, TAKE)                                                                      \
    ROW(TAKES, TAKE)                                                                               \
    ROW(BLOCKS, BLOCK)                                                                             \
    ROW(SPOILS, BLOCK)                                                                             \
    ROW(SAFE_SEND, SAFE_SEND)                                                                      \
    ROW(IDLE_SEND, SAFE_SEND)                                                                      \
    ROW(THREAT, QUIET)                                                                             \
    ROW(BLOCKS_ONE, BLOCK)                                                                         \
    ROW(MUST_GIVE, SACRIFICE)                                                                      \
    ROW(QUIET, QUIET)

#define IDEA_NAME(name, motif) IDEA_##name,
typedef enum idea_kind { PUZZLE_IDEAS(IDEA_NAME) IDEA_KIND_COUNT } idea_kind;
#undef IDEA_NAME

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
