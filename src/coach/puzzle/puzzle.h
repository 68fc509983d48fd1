/* Puzzles: the shipped ones, those made from any position, and the judging of attempts. */
#ifndef COACH_PUZZLE_PUZZLE_H
#define COACH_PUZZLE_PUZZLE_H

#include <ninefold/engine.h>

/* A win is played out to the end. A hold is one move: it draws, and the wrong ones lose. */
typedef enum puzzle_goal { PUZZLE_WIN, PUZZLE_HOLD } puzzle_goal;

enum { PUZZLE_HARDEST = 5, PUZZLE_MOST_MOVES = 8 };

typedef struct coach_puzzle {
    nf_position position; /* the player is the side to move */
    puzzle_goal goal;
    nf_move solution;   /* a shipped puzzle has no other first move */
    uint8_t moves;      /* the player's own: the N of "win in N", and 1 for a hold */
    uint8_t difficulty; /* 1 to PUZZLE_HARDEST; 0 if it is not a shipped one */
} coach_puzzle;

/* The easiest come first. A puzzle keeps its index in every release. */
uint32_t puzzle_count(nf_game game);
bool puzzle_get(nf_game game, uint32_t index, coach_puzzle *puzzle);

/* The index for a day, such as the days since 1970. None comes twice until all have come. */
uint32_t puzzle_of_day(nf_game game, uint32_t day);

/* False unless every move is proved, some are wrong, and a win takes at most PUZZLE_MOST_MOVES. */
bool puzzle_from_analysis(const nf_position *position, const nf_analysis *analysis,
                          coach_puzzle *puzzle);

typedef enum attempt_outcome {
    ATTEMPT_WRONG,
    ATTEMPT_UNPROVED, /* the search ran out: neither right nor a failure */
    ATTEMPT_RIGHT,    /* play `reply`, and ask for the next move */
    ATTEMPT_SOLVED,
} attempt_outcome;

typedef struct puzzle_answer {
    attempt_outcome outcome;
    nf_move reply;      /* the longest defence, or what refutes a wrong move; may be NF_NO_MOVE */
    uint8_t moves_left; /* when right: the player's own moves that the win still takes */
} puzzle_answer;

/* These two search, for milliseconds as a rule and two seconds at most, unless `limits` says
 * otherwise. The first gives NF_OUT_OF_RANGE for a position that makes no puzzle. */
nf_status puzzle_from_position(nf_engine *engine, const nf_position *position,
                               const nf_limits *limits, coach_puzzle *puzzle);

/* `position` is the puzzle's own, or where right moves and their replies have led. */
nf_status puzzle_attempt(nf_engine *engine, const coach_puzzle *puzzle, const nf_position *position,
                         nf_move move, const nf_limits *limits, puzzle_answer *answer);

#endif
