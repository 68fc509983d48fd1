/* What the searches have in common: one thread's working state, and the ranking that it makes. */
#ifndef ENGINE_SEARCH_H
#define ENGINE_SEARCH_H

#include "engine/budget.h"
#include "engine/hash.h"
#include "engine/order.h"
#include "engine/score.h"

typedef struct searcher {
    search_node root;
    search_budget budget;
    move_history history;
    hash_table *hash;
    const chance_table *chances;
    score_kind scoring;
} searcher;

typedef struct ranked_move {
    nf_move move;
    nf_verdict verdict;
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

/* Every line to the end of the game, whatever the depth. */
move_search nf_search_exact;

#endif
