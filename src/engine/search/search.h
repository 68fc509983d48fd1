/* What the searches have in common: one thread's working state, and the ranking that it makes. */
#ifndef ENGINE_SEARCH_SEARCH_H
#define ENGINE_SEARCH_SEARCH_H

#include "engine/heuristic/heuristic.h"
#include "engine/network/nnue.h"
#include "engine/search/budget.h"
#include "engine/search/correction.h"
#include "engine/search/order.h"
#include "engine/search/transposition.h"

typedef struct searcher {
    search_node root;
    search_budget budget;
    move_history history;
    correction_table corrections;
    transposition_table *table;
    const chance_table *chances;
    heuristic_kind heuristic;
    nnue_evaluator *evaluator; /* NULL in Classic, and below Master */
    nnue_evaluator *const *helper_evaluators;
    uint32_t helper_count;
} searcher;

/* What is certain of a move's score: nothing, the result but not how soon, or all that matters. */
typedef enum move_proof { PROOF_NONE, PROOF_RESULT, PROOF_FINAL } move_proof;

typedef struct ranked_move {
    nf_move move;
    nf_verdict verdict;
    move_proof proof;
    int32_t score; /* only an upper bound, if it is further behind the best than the margin */
} ranked_move;

/* Every legal move at the root, best first. */
typedef struct move_ranking {
    ranked_move moves[NF_MAX_MOVES];
    uint32_t count;
    uint32_t depth;
} move_ranking;

/* How far behind the best a move may be and still get a true score. 0 scores the ties. */
enum { MARGIN_NONE = -1, MARGIN_ALL = 2 * SCORE_INFINITE };

/* The score of one root move, looking `depth` moves ahead with that one. Outside alpha and beta
 * it is a bound. */
typedef int32_t move_search(searcher *search, nf_move move, int32_t depth, int32_t alpha,
                            int32_t beta);

/* Every line to its full depth, on the searcher's heuristic. */
move_search nf_search_plain;

/* Good lines deeper than poor ones, on the network's score. */
move_search nf_search_selective;

/* Master. Deepens until the budget is spent or every move within the margin has its final score. */
void nf_iterative_deepening(move_ranking *ranking, searcher *search, int32_t margin);

/* Ranks Classic's moves by result, then by the chance to beat a random opponent, then by the
 * quickest win. Returns how many moves, from the first, are equal in all three. */
uint32_t nf_classic_minimax(move_ranking *ranking, searcher *search);

/* Spends about so many nodes on final scores for the moves within the margin, and sorts the
 * ranking. True once there is nothing left to prove. */
bool nf_prove(move_ranking *ranking, searcher *search, int32_t margin, uint64_t nodes);

/* Spends the whole budget, if need be, on the result of every move, however far off it is. */
void nf_prove_results(move_ranking *ranking, searcher *search);

/* Every line to the end of the game. */
int32_t nf_search_exact(searcher *search, nf_move move, int32_t alpha, int32_t beta);

/* A move that the solver has shown to reach the position's score, or NF_NO_MOVE. */
nf_move nf_proved_move(const searcher *search, const search_node *node, int32_t score);

#endif
