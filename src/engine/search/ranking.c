#include "engine/search/ranking.h"

#include "base/common.h"
#include "engine/solver/solver.h"

#include <math.h>

move_ranking nf_ranking_open(const searcher *search)
{
    move_list list;
    list_by_heuristic(&list, &search->root, &search->history,
                      state_winning_move(&search->root.state));
    move_ranking ranking = {.count = list.count};
    for (uint32_t i = 0; i < list.count; i++) {
        ranking.moves[i] = ranked_move_of(list_pick(&list, i));
    }
    return ranking;
}

void nf_ranking_sort_first(move_ranking *ranking, uint32_t count)
{
    for (uint32_t i = 1; i < count; i++) {
        const ranked_move moving = ranking->moves[i];
        uint32_t place = i;
        for (; place > 0 && ranking->moves[place - 1].score < moving.score; place--) {
            ranking->moves[place] = ranking->moves[place - 1];
        }
        ranking->moves[place] = moving;
    }
}

static int32_t score_above(searcher *search, move_search *search_move, nf_move move, int32_t depth,
                           int32_t floor)
{
    if (floor > -SCORE_INFINITE) {
        const int32_t bound = search_move(search, move, depth, floor, floor + 1);
        if (bound <= floor) {
            return bound;
        }
    }
    return search_move(search, move, depth, floor, SCORE_INFINITE);
}

static bool ends_sooner(int32_t score, int32_t proved)
{
    return abs(score) > abs(proved);
}

bool nf_ranking_deepen(move_ranking *ranking, searcher *search, move_search *search_move,
                       int32_t margin)
{
    move_ranking next = *ranking;
    next.depth++;
    int32_t best = -SCORE_INFINITE;
    uint32_t searched = 0;
    for (; searched < next.count; searched++) {
        ranked_move *entry = &next.moves[searched];
        const int32_t floor = floor_below(best, margin);
        const int32_t score =
            entry->proof == PROOF_FINAL
                ? entry->score
                : score_above(search, search_move, entry->move, (int32_t)next.depth, floor);
        if (search->budget.stopped && next.depth > 1) { /* depth 1 ignores the budget */
            break;
        }
        if (entry->proof == PROOF_NONE || (score > floor && ends_sooner(score, entry->score))) {
            entry->score = clamp(score, entry->range.least, entry->range.most);
            entry->verdict = verdict_of_score(entry->score);
        }
        best = larger(best, entry->score);
    }
    const bool finished = searched == next.count;
    /* An unfinished depth can show that a move beats the old best, but not which moves are near
     * it. */
    if (finished || (searched > 0 && margin == MARGIN_NONE)) {
        nf_ranking_sort_first(&next, searched);
        memcpy(ranking->moves, next.moves, searched * sizeof next.moves[0]);
    }
    ranking->depth += finished;
    return finished;
}

uint32_t nf_ranking_shortlist(const move_ranking *ranking, int32_t margin)
{
    if (margin == MARGIN_NONE) { /* an unfinished depth leaves the other scores stale */
        return 1;
    }
    const int32_t floor = floor_below(ranking->moves[0].score, margin);
    uint32_t count = 1;
    while (count < ranking->count && ranking->moves[count].score > floor) {
        count++;
    }
    return count;
}

static nf_move expected_move(const searcher *search, const search_node *node)
{
    const nf_move winning = state_winning_move(&node->state);
    return winning != NF_NO_MOVE ? winning
                                 : nf_table_probe(search->table, node_key(node), node->ply).move;
}

/* The principal variation is the solver's line, unless the budget ran out before that had a reply,
 * or the search has since found a quicker win. Then it is read from the transposition table. */
static void follow_line(const searcher *search, const ranked_move *entry, nf_report *report)
{
    const proved_line *proved = entry->line;
    if (proved != NULL && proved->count > 1 &&
        (entry->score == 0 || proved->count <= report->moves_to_end)) {
        report->line_length = proved->count;
        memcpy(report->line, proved->moves, proved->count);
        return;
    }
    search_node node = search->root;
    for (nf_move move = report->move; state_allows(&node.state, move);) {
        report->line[report->line_length++] = move;
        const search_node parent = node;
        node_play(&node, &parent, move);
        move = expected_move(search, &node);
    }
}

/* The network learned its odds from quick games. A longer search turns a clear lead into a win
 * more often, so the odds are steepened away from the middle. */
static double chance_of(int32_t score)
{
    const double logit = (double)score / SCORE_PER_LOGIT;
    const double steepened = logit * (1 + 0.2 * fmin(fabs(logit), 2));
    return score_is_proved(score) ? score > 0 : 1 / (1 + exp(-steepened));
}

nf_report nf_ranking_report(const move_ranking *ranking, const searcher *search, uint32_t index)
{
    const ranked_move *entry = &ranking->moves[index];
    nf_report report = {
        .move = entry->move,
        .verdict = entry->verdict,
        .moves_to_end =
            score_is_proved(entry->score) ? (uint32_t)(SCORE_WIN - abs(entry->score)) : 0,
        .score = entry->score,
        .chance = chance_of(entry->score),
        .depth = ranking->depth,
        .time_ms = nf_budget_elapsed_ms(&search->budget),
        .nodes = search->budget.nodes + search->helpers_nodes,
    };
    follow_line(search, entry, &report);
    return report;
}

void nf_ranking_announce(const move_ranking *ranking, const searcher *search)
{
    const nf_limits *limits = &search->budget.limits;
    if (limits->on_progress != NULL) {
        const nf_report report = nf_ranking_report(ranking, search, 0);
        limits->on_progress(&report, limits->context);
    }
}
