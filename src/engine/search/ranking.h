/* Ranks the root's moves, one depth after another. */
#ifndef ENGINE_SEARCH_RANKING_H
#define ENGINE_SEARCH_RANKING_H

#include "engine/search/search.h"

/* The legal moves, not yet searched. */
move_ranking nf_ranking_open(const searcher *search);

/* Best first; equal moves keep their order. */
void nf_ranking_sort_first(move_ranking *ranking, uint32_t count);

static inline void nf_ranking_sort(move_ranking *ranking)
{
    nf_ranking_sort_first(ranking, ranking->count);
}

/* Searches one move deeper. If the budget stops it, the ranking keeps what can be trusted, and
 * the result is false. */
bool nf_ranking_deepen(move_ranking *ranking, searcher *search, move_search *search_move,
                       int32_t margin);

/* How many moves, from the first, are within the margin of the best. At least one. */
uint32_t nf_ranking_shortlist(const move_ranking *ranking, int32_t margin);

nf_report nf_ranking_report(const move_ranking *ranking, const searcher *search, uint32_t index);

/* Tells the caller of the best move so far, if it asked. */
void nf_ranking_announce(const move_ranking *ranking, const searcher *search);

/* The highest score that is outside the margin. A slower win never counts as within it. */
static inline int32_t floor_below(int32_t best, int32_t margin)
{
    const int32_t gap = score_is_proved(best) && margin != MARGIN_ALL ? smaller(margin, 0) : margin;
    return larger(best - gap - 1, -SCORE_INFINITE);
}

static inline nf_verdict verdict_of_score(int32_t score)
{
    return !score_is_proved(score) ? NF_UNPROVED : score > 0 ? NF_PROVED_WIN : NF_PROVED_LOSS;
}

#endif
