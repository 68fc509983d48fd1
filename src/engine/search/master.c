/* Master: iterative deepening of the selective search, which takes turns with the solver.
 *
 * Threads work by Lazy SMP: every helper runs this same loop, half of them one depth ahead, and
 * they help only by what they leave in the two transposition tables. */
#include "engine/search/prover.h"
#include "engine/search/ranking.h"

/* With more open squares than this, the solver runs only after the search has proved a result. */
enum { SOLVER_REACH = 56, DEEPEST = NF_MAX_MOVES };

/* After each depth the solver is offered as many nodes as that took, and more once the results are
 * known, when the search has little to add. */
enum { LEAST_SOLVER_NODES = 64, DISTANCE_SHARE = 4 };

/* A score that is only a bound proves no win, so only the moves within the margin are read. */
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
    const bool is_in_reach = node_open_squares(&search->root) <= SOLVER_REACH;
    const uint32_t last_depth = budget->limits.depth != 0 ? budget->limits.depth : DEEPEST;
    uint64_t depth_began = 0;
    bool is_final = false;
    while (!is_final && nf_ranking_deepen(ranking, search, nf_search_selective, margin)) {
        const bool all_proved = note_proofs(ranking, margin);
        const uint64_t share = (budget->nodes - depth_began) * (all_proved ? DISTANCE_SHARE : 1);
        if (all_proved || is_in_reach || ranking->depth == DEEPEST) {
            const uint64_t nodes =
                ranking->depth < DEEPEST ? LEAST_SOLVER_NODES + share : UINT64_MAX;
            is_final = nf_prove(ranking, search, (proof_request){AIM_DISTANCES, margin, nodes});
        }
        depth_began = budget->nodes;
        nf_ranking_announce(ranking, search);
        is_final |= budget->stopped || ranking->depth == last_depth || ranking->depth == DEEPEST;
    }
}

void nf_iterative_deepening(move_ranking *ranking, searcher *search, int32_t margin)
{
    nf_team_run(ranking, search, rank, margin);
    /* If time ran out just as the favourite was shown to lose, any other may be better. */
    if (ranking->moves[0].verdict == NF_PROVED_LOSS) {
        nf_ranking_sort(ranking);
    }
}
