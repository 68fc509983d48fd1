/* Master: iterative deepening of the selective search, which takes turns with the solver.
 *
 * Threads work by Lazy SMP: every helper runs this same loop, half of them one depth ahead, and
 * they help only by what they leave in the transposition table. */
#include "engine/search/ranking.h"
#include "engine/search/team.h"

/* The solver joins in once the search is within so many moves of seeing every ending. After each
 * depth it may then add a fraction to the nodes so far. */
enum { SOLVER_REACH = 12, SOLVER_FRACTION = 4, LEAST_SOLVER_NODES = 64, DEEPEST = NF_MAX_MOVES };

/* A score that is only a bound proves no win, so the shortlist alone counts. */
static bool note_proofs(move_ranking *ranking, int32_t margin)
{
    bool all_proved = true;
    for (uint32_t i = nf_ranking_shortlist(ranking, margin); i-- > 0;) {
        ranked_move *entry = &ranking->moves[i];
        if (entry->proof == PROOF_NONE && score_is_proved(entry->score)) {
            entry->proof = PROOF_RESULT;
        }
        all_proved &= entry->proof != PROOF_NONE;
    }
    return all_proved;
}

static void rank(move_ranking *ranking, searcher *search, int32_t margin)
{
    search_budget *budget = &search->budget;
    const uint32_t open_squares = node_open_squares(&search->root);
    const uint32_t last_depth = budget->limits.depth != 0 ? budget->limits.depth : DEEPEST;
    bool is_final = false;
    while (!is_final && nf_ranking_deepen(ranking, search, nf_search_selective, margin)) {
        const bool all_proved = note_proofs(ranking, margin);
        if (ranking->depth == DEEPEST) {
            is_final = nf_prove(ranking, search, margin, UINT64_MAX);
        } else if (all_proved || ranking->depth + SOLVER_REACH >= open_squares) {
            is_final = nf_prove(ranking, search, margin,
                                LEAST_SOLVER_NODES + budget->nodes / SOLVER_FRACTION);
        }
        nf_ranking_announce(ranking, search);
        is_final |= budget->spent || ranking->depth == last_depth || ranking->depth == DEEPEST;
    }
}

static void help(searcher *search, uint32_t number, int32_t margin)
{
    move_ranking ranking = nf_ranking_open(search);
    ranking.depth = number % 2;
    rank(&ranking, search, margin);
}

void nf_iterative_deepening(move_ranking *ranking, searcher *search, int32_t margin)
{
    team *helpers = nf_team_start(search, help, margin);
    rank(ranking, search, margin);
    search->budget.nodes += nf_team_finish(helpers);
    /* If time ran out just as the favourite was shown to lose, any other may be better. */
    if (ranking->moves[0].verdict == NF_PROVED_LOSS) {
        nf_ranking_sort(ranking);
    }
}
