/* Puts the solver to work on the root's moves. The result of a move is the answer to two queries:
 * can its player force a win after it, and can the other side? The distance is the answer to the
 * same query with ever more moves allowed. */
#ifndef ENGINE_SEARCH_PROVER_H
#define ENGINE_SEARCH_PROVER_H

#include "engine/search/search.h"
#include "engine/solver/line.h"

/* Who attacks: the one who plays the root's move, or the other. */
typedef enum root_side { OWN_SIDE, OTHER_SIDE } root_side;

/* Lengths count from the position after the move. */
typedef struct root_move {
    game_state after;
    proof_query queries[2]; /* by root_side, as is the next */
    proof_entry found[2];
    proved_line line; /* empty until the result is known */
    bool line_is_quickest;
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
    uint64_t nodes; /* about; it leaves alone what looks too hard for them. UINT64_MAX for all */
} proof_request;

/* Works on the moves within the margin, and puts what it proves in the ranking, which it may sort.
 * True once there is nothing left to prove. */
bool nf_prove(move_ranking *ranking, searcher *search, proof_request request);

/* Spends the whole budget, if need be, on every move of the ranking, with the helper threads. */
void nf_prove_together(move_ranking *ranking, searcher *search, proof_aim aim);

#endif
