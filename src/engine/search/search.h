/* What the searches have in common: one thread's working state, and the ranking that it makes. */
#ifndef ENGINE_SEARCH_SEARCH_H
#define ENGINE_SEARCH_SEARCH_H

#include "engine/network/evaluator.h"
#include "engine/score.h"
#include "engine/search/budget.h"
#include "engine/search/correction.h"
#include "engine/search/hash.h"
#include "engine/search/order.h"

typedef struct searcher {
    search_node root;
    search_budget budget;
    move_history history;
    correction_table corrections;
    hash_table *hash;
    const chance_table *chances;
    score_kind scoring;
    evaluator *evaluator; /* NULL in Classic, and below Master */
    evaluator *const *helper_evaluators;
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

/* Every line to its full depth, on the searcher's hand-made score. */
move_search nf_search_plain;

/* Good lines deeper than poor ones, on the network's score. */
move_search nf_search_selective;

/* Every line to the end of the game. */
int32_t nf_search_exact(searcher *search, nf_move move, int32_t alpha, int32_t beta);

/* A move that the solver has shown to reach the position's score, or NF_NO_MOVE. */
nf_move nf_proved_move(const searcher *search, const search_node *node, int32_t score);

#endif
