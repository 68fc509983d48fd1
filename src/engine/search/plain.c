/* Negamax alpha-beta with nothing pruned or reduced, so "4 plies" means just that. */
#include "engine/search/search.h"

#include "base/common.h"

typedef struct plain_node {
    search_node node;
    board_chances chances;
} plain_node;

static int32_t search_position(searcher *search, const plain_node *position, int32_t depth,
                               int32_t alpha, int32_t beta);

static int32_t search_move(searcher *search, const plain_node *parent, nf_move move, int32_t depth,
                           int32_t alpha, int32_t beta)
{
    plain_node child;
    node_play(&child.node, &parent->node, move);
    search->budget.nodes++;
    if (child.node.state.result != NF_UNFINISHED) {
        return -node_final_score(&child.node);
    }
    child.chances = parent->chances;
    chances_review_board(&child.chances, search->chances, &child.node.state, nf_move_board(move));
    if (depth == 1) {
        return -nf_heuristic_score(search->heuristic, &child.node.state, &child.chances);
    }
    return -search_position(search, &child, depth - 1, -beta, -alpha);
}

/* Principal variation search: a null window asks cheaply whether a later move is any better. */
static int32_t search_later_move(searcher *search, const plain_node *parent, nf_move move,
                                 int32_t depth, int32_t alpha, int32_t beta)
{
    const int32_t score = search_move(search, parent, move, depth, alpha, alpha + 1);
    const bool is_bound = depth > 1 && score > alpha && score < beta;
    return is_bound ? search_move(search, parent, move, depth, alpha, beta) : score;
}

static table_entry search_moves(searcher *search, const plain_node *position, nf_move first,
                                int32_t depth, int32_t alpha, int32_t beta)
{
    move_list list;
    list_by_heuristic(&list, &position->node, &search->history, first);
    int32_t best = -SCORE_INFINITE;
    nf_move best_move = first;
    for (uint32_t i = 0; i < list.count && !search->budget.stopped; i++) {
        const nf_move move = list_pick(&list, i);
        const int32_t floor = larger(alpha, best);
        const int32_t score = i == 0
                                  ? search_move(search, position, move, depth, floor, beta)
                                  : search_later_move(search, position, move, depth, floor, beta);
        best = larger(best, score);
        best_move = score > floor ? move : best_move;
        if (score >= beta) {
            history_reward(&search->history, position->node.state.mover, &list, i, depth);
            break;
        }
    }
    return table_entry_for(best, best_move, depth, alpha, beta);
}

static int32_t search_position(searcher *search, const plain_node *position, int32_t depth,
                               int32_t alpha, int32_t beta)
{
    const search_node *node = &position->node;
    if (node_wins_at_once(node)) {
        return node_win_in(node, 1);
    }
    if (budget_must_stop(&search->budget)) {
        return 0;
    }
    if (depth == 1) { /* scoring the moves costs less than a visit to the table */
        return search_moves(search, position, NF_NO_MOVE, depth, alpha, beta).score;
    }
    const uint64_t key = node_key(node);
    const table_entry known = nf_table_probe(search->table, key, node->ply);
    if (known.depth >= depth && table_settles(known, alpha, beta)) {
        return known.score;
    }
    const table_entry found = search_moves(search, position, known.move, depth, alpha, beta);
    if (!search->budget.stopped) {
        nf_table_store(search->table, key, node->ply, found);
    }
    return found.score;
}

int32_t nf_search_plain(searcher *search, nf_move move, int32_t depth, int32_t alpha, int32_t beta)
{
    const plain_node root = {search->root, nf_board_chances(search->chances, &search->root.state)};
    return search_move(search, &root, move, depth, alpha, beta);
}
