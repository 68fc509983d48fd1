/* A puzzle, how one is made from a position, and the judging of attempts. */
#ifndef COACH_PUZZLE_PUZZLE_H
#define COACH_PUZZLE_PUZZLE_H

#include "coach/motif.h"
#include "coach/step.h"

#include <ninefold/engine.h>

/* All but the first take one move. All but the last are proved. */
typedef enum puzzle_goal {
    PUZZLE_WIN,      /* played out to the end */
    PUZZLE_LONG_WIN, /* too far off to play out */
    PUZZLE_HOLD,     /* the wrong moves lose */
    PUZZLE_ESTIMATE, /* the wrong moves look clearly worse */
} puzzle_goal;

enum { PUZZLE_MOST_MOVES = 8, MIDDLE_GAME_PIECES = 36 };

typedef struct coach_puzzle {
    nf_position position; /* the player is the side to move */
    puzzle_goal goal;
    nf_move solution;
    uint8_t moves; /* the player's own: the N of "win in N", and otherwise 1 */
    bool shipped;  /* so no other first move will do */
} coach_puzzle;

/* Ultimate, with fewer than MIDDLE_GAME_PIECES played. */
bool puzzle_is_middle_game(const nf_position *position);

/* An estimate, unless every move is proved and the best one does not lose. */
coach_puzzle puzzle_from_analysis(const nf_position *position, const nf_analysis *analysis);

typedef enum attempt_outcome {
    ATTEMPT_WRONG,
    ATTEMPT_UNPROVED, /* the search ran out: neither right nor a failure */
    ATTEMPT_RIGHT,    /* play the reply, and ask for the next move */
    ATTEMPT_SOLVED,
} attempt_outcome;

typedef struct puzzle_answer {
    attempt_outcome outcome;
    nf_report played; /* with the longest defence or the refutation. A solved puzzle may lack it */
} puzzle_answer;

/* How a wrong move, played in `position`, is refuted. */
step_list puzzle_refutation(const nf_position *position, const nf_report *played);

/* These two search, on a budget of nodes unless `limits` sets one of its own. */
nf_status puzzle_from_position(nf_engine *engine, const nf_position *position,
                               const nf_limits *limits, coach_puzzle *puzzle);

/* `position` is the puzzle's own, or where right moves and their replies have led. */
nf_status puzzle_attempt(nf_engine *engine, const coach_puzzle *puzzle, const nf_position *position,
                         nf_move move, const nf_limits *limits, puzzle_answer *answer);

#endif
