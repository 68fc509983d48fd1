/* Puts the solver to work on the root's moves. */
#include "engine/search/ranking.h"
#include "engine/search/team.h"

enum { FIRST_SHARE = 4096 };

static void note_score(ranked_move *entry, int32_t score, move_proof proof)
{
    entry->score = score;
    entry->verdict = score == 0 ? NF_PROVED_DRAW : verdict_of_score(score);
    entry->proof = proof;
}

/* Whether a move wins, draws or loses costs far less to prove than how soon. */
static void prove_result(ranked_move *entry, searcher *search)
{
    const int32_t score = nf_search_exact(search, entry->move, -1, 1);
    if (!search->budget.stopped) {
        note_score(entry, score, score == 0 ? PROOF_FINAL : PROOF_RESULT);
    }
}

static void prove_score(ranked_move *entry, searcher *search, int32_t floor)
{
    if (entry->proof == PROOF_NONE && floor < 0) {
        prove_result(entry, search);
    }
    if (entry->proof == PROOF_FINAL || search->budget.stopped) {
        return;
    }
    /* A proved result is a bound already: the game can only turn out to be shorter. */
    const int32_t known = entry->proof == PROOF_RESULT ? entry->score : 0;
    const int32_t alpha = known > 0 ? larger(floor, known - 1) : floor;
    const int32_t beta = known < 0 ? larger(known, alpha) + 1 : SCORE_INFINITE;
    const int32_t score = nf_search_exact(search, entry->move, alpha, beta);
    if (!search->budget.stopped) {
        note_score(entry, score, PROOF_FINAL);
    }
}

static uint32_t count_short_of(const move_ranking *ranking, move_proof proof)
{
    uint32_t count = 0;
    for (uint32_t i = 0; i < ranking->count; i++) {
        count += ranking->moves[i].proof < proof;
    }
    return count;
}

/* Each move in turn, as long as they are finished: the next need only be shown to be no better. */
static void prove_best(move_ranking *ranking, searcher *search, int32_t margin)
{
    int32_t best = -SCORE_INFINITE;
    uint32_t finished = 0;
    for (; finished < ranking->count; finished++) {
        prove_score(&ranking->moves[finished], search, floor_below(best, margin));
        if (ranking->moves[finished].proof != PROOF_FINAL) {
            break;
        }
        best = larger(best, ranking->moves[finished].score);
    }
    /* The scores of the rest are upper bounds, which must not lift them above a proved one. */
    nf_ranking_sort_first(ranking, finished);
}

/* Each move has a share of its own, so that a hard one does not hold up the rest. Distances wait
 * until every result is known. */
static void prove_each(move_ranking *ranking, searcher *search, move_proof proof, uint64_t share,
                       uint32_t first)
{
    for (uint32_t i = 0; i < ranking->count && !search->budget.spent; i++) {
        ranked_move *entry = &ranking->moves[(first + i) % ranking->count];
        if (entry->proof >= proof) {
            continue;
        }
        nf_budget_allow(&search->budget, share);
        if (proof == PROOF_RESULT) {
            prove_result(entry, search);
        } else {
            prove_score(entry, search, -SCORE_INFINITE);
        }
    }
}

bool nf_prove(move_ranking *ranking, searcher *search, int32_t margin, uint64_t nodes)
{
    if (margin == MARGIN_ALL) {
        for (move_proof proof = PROOF_RESULT; proof <= PROOF_FINAL; proof++) {
            const uint32_t count = count_short_of(ranking, proof);
            if (count > 0 && count_short_of(ranking, proof - 1) == 0) {
                prove_each(ranking, search, proof, nodes / count, 0);
            }
        }
        nf_ranking_sort(ranking);
    } else {
        nf_budget_allow(&search->budget, nodes);
        prove_best(ranking, search, margin);
    }
    nf_budget_allow(&search->budget, UINT64_MAX);
    return count_short_of(ranking, PROOF_FINAL) == 0;
}

static void prove_results_from(move_ranking *ranking, searcher *search, uint32_t first)
{
    for (uint64_t share = FIRST_SHARE;
         count_short_of(ranking, PROOF_RESULT) > 0 && !search->budget.spent; share *= 2) {
        prove_each(ranking, search, PROOF_RESULT, share, first);
    }
}

/* Each helper begins with another move, and leaves its proofs in the transposition table. */
static void help(searcher *search, uint32_t number, int32_t margin)
{
    (void)margin;
    move_ranking ranking = nf_ranking_open(search);
    prove_results_from(&ranking, search, number * ranking.count / (search->helper_count + 1));
}

void nf_prove_results(move_ranking *ranking, searcher *search)
{
    team *helpers = nf_team_start(search, help, MARGIN_ALL);
    prove_results_from(ranking, search, 0);
    search->budget.nodes += nf_team_finish(helpers);
}
