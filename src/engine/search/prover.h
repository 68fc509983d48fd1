/* Runs the solver on the root's moves. Two queries give the result of a move: whether its player
 * can force a win after it, and whether the other side can. The distance to a win is found by
 * repeating the winner's query with a rising limit on the number of moves. */
#ifndef ENGINE_SEARCH_PROVER_H
#define ENGINE_SEARCH_PROVER_H

#include "engine/search/search.h"
#include "engine/solver/solver.h"

#include <ninefold/proof.h>

/* Who attacks: the one who plays the root's move, or the other. */
typedef enum root_side { OWN_SIDE, OTHER_SIDE } root_side;

/* Lengths count from the position after the move. */
typedef struct root_move {
    game_state after;
    proof_query queries[2]; /* by root_side, as is the next */
    proof_entry found[2];
    proved_line line; /* empty until the result is known */
} root_move;

struct prover {
    solver solver;
    bool is_open;                       /* for this search */
    root_move root_moves[NF_MAX_MOVES]; /* by move */
};

typedef enum proof_aim {
    AIM_RESULTS,
    AIM_LINES,     /* and then a line for each */
    AIM_DISTANCES, /* and then the quickest win against the longest defence */
} proof_aim;

typedef struct proof_request {
    proof_aim aim;
    int32_t margin;
    uint64_t nodes; /* roughly, or UINT64_MAX; proofs guessed to need more are not started */
} proof_request;

/* Works on the moves within the margin, and puts what it proves in the ranking, which it may sort.
 * True once there is nothing left to prove. */
bool nf_prove(move_ranking *ranking, searcher *search, proof_request request);

/* Spends the whole budget, if need be, on every move of the ranking, with the helper threads. */
void nf_prove_together(move_ranking *ranking, searcher *search, proof_aim aim);

/* The move must be legal in the position, which is the search's root (proof.c). */
void nf_proof_make(searcher *search, const nf_position *position, nf_move move, nf_proof *proof);

#endif
