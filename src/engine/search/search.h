/* What the searches have in common: one thread's working state, and the ranking that it makes. */
#ifndef ENGINE_SEARCH_SEARCH_H
#define ENGINE_SEARCH_SEARCH_H

#include "engine/budget/budget.h"
#include "engine/heuristic/heuristic.h"
#include "engine/network/nnue.h"
#include "engine/search/correction.h"
#include "engine/search/order.h"
#include "engine/search/transposition.h"

typedef struct prover prover;

/* What a thread keeps from one search to the next. */
typedef struct thread_tools {
    nnue_evaluator *evaluator;
    prover *prover;
} thread_tools;

typedef struct searcher {
    search_node root;
    search_budget budget;
    move_history history;
    correction_table corrections;
    hash_table *table;
    const chance_table *chances;
    heuristic_kind heuristic;
    nnue_evaluator *evaluator; /* only where the search needs it, like the next */
    prover *prover;
    const thread_tools *helper_tools;
    uint32_t helper_count;
    uint64_t helpers_nodes;
} searcher;

/* What is certain of a move's score: nothing, the result but not how soon, or all that matters. */
typedef enum move_proof { PROOF_NONE, PROOF_RESULT, PROOF_FINAL } move_proof;

typedef struct ranked_move {
    nf_move move;
    nf_verdict verdict;
    move_proof proof;
    int32_t score;     /* only an upper bound, if it is further behind the best than the margin */
    score_range range; /* that the solver has proved */
    const struct proved_line *line; /* the solver's, or NULL */
} ranked_move;

static inline ranked_move ranked_move_of(nf_move move)
{
    return (ranked_move){.move = move, .range = {-SCORE_INFINITE, SCORE_INFINITE}};
}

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

/* How many of the threads that were asked for should search: at most one helper for each processor.
 * More would add nothing, and would keep the leader waiting for its turn when time is up. */
uint32_t nf_team_size(uint32_t threads);

/* Runs the task, and meanwhile as many helpers as the system allows run it on copies of the ranking
 * and the searcher. Every other helper's ranking starts one depth ahead. */
typedef void team_task(move_ranking *ranking, searcher *search, int32_t argument);
void nf_team_run(move_ranking *ranking, searcher *search, team_task *task, int32_t argument);

/* Master. Deepens until the budget is spent or every move within the margin has its final score. */
void nf_iterative_deepening(move_ranking *ranking, searcher *search, int32_t margin);

/* Ranks Classic's moves by result, then by the chance to beat a random opponent, then by the
 * quickest win. Returns how many moves, from the first, are equal in all three. */
uint32_t nf_classic_minimax(move_ranking *ranking, searcher *search);

#endif
