/* The solver: alpha-beta to the end of the game. Its scores are proofs. */
#include "engine/search/search.h"

/* With fewer open squares, the network's order saves less than it costs. */
enum { WORTH_A_GLANCE = 16 };

/* A move that leaves few replies is proved sooner. */
enum { SCORE_PER_REPLY = 64, FREE_CHOICE_REPLIES = 12 };

/* Keeps proofs apart from the estimates that other searches leave in the table. */
static const uint64_t PROOF_KEY = UINT64_C(0x5851f42d4c957f2d);

static int32_t solve_position(searcher *search, const search_node *node, int32_t alpha,
                              int32_t beta);

static int32_t solve_move(searcher *search, const search_node *parent, nf_move move, int32_t alpha,
                          int32_t beta)
{
    search_node child;
    node_play(&child, parent, move);
    search->budget.nodes++;
    return -solve_position(search, &child, -beta, -alpha);
}

static void list_by_network(move_list *list, searcher *search, const search_node *node,
                            nf_move first)
{
    nnue_accumulator sums;
    nf_nnue_refresh(search->evaluator, &node->state, &sums);
    list->count = state_moves(&node->state, list->moves);
    for (uint32_t i = 0; i < list->count; i++) {
        const nf_move move = list->moves[i];
        const int32_t glance = nf_nnue_glance(search->evaluator, node, &sums, move);
        const uint32_t replies = set_size(state_empty_squares(&node->state, nf_move_square(move)));
        const int32_t cost =
            SCORE_PER_REPLY * (replies != 0 ? (int32_t)replies : FREE_CHOICE_REPLIES);
        list->priorities[i] = move == first ? PRIORITY_FIRST : glance - cost;
    }
    search->budget.nodes += list->count;
}

static int32_t solve_position(searcher *search, const search_node *node, int32_t alpha,
                              int32_t beta)
{
    const uint32_t mover = node->state.mover;
    if (node->state.result != NF_UNFINISHED) {
        return node_final_score(node);
    }
    if (node_wins_at_once(node)) {
        return node_win_in(node, 1);
    }
    const score_range range = node_score_range(node);
    if (range.most <= alpha || range.most == range.least) {
        return range.most;
    }
    if (range.least >= beta || budget_must_stop(&search->budget)) {
        return range.least;
    }
    const uint64_t key = node_key(node) ^ PROOF_KEY;
    const table_entry known = nf_table_probe(search->table, key, node->ply);
    if (table_settles(known, alpha, beta)) {
        return known.score;
    }
    const int32_t depth = (int32_t)node_open_squares(node);
    move_list list;
    if (search->evaluator != NULL && depth >= WORTH_A_GLANCE) {
        list_by_network(&list, search, node, known.move);
    } else {
        list_by_promise(&list, node, &search->history, known.move);
    }
    int32_t best = -SCORE_INFINITE;
    nf_move best_move = NF_NO_MOVE;
    for (uint32_t i = 0; i < list.count; i++) {
        const nf_move move = list_pick(&list, i);
        const int32_t score = solve_move(search, node, move, larger(alpha, best), beta);
        if (search->budget.stopped) {
            return 0;
        }
        best_move = score > best ? move : best_move;
        best = larger(best, score);
        if (score >= smaller(beta, range.most)) {
            history_reward(&search->history, mover, &list, i, depth / 4);
            break;
        }
    }
    nf_table_store(search->table, key, node->ply,
                   table_entry_for(best, best_move, depth, alpha, beta));
    return best;
}

int32_t nf_search_exact(searcher *search, nf_move move, int32_t alpha, int32_t beta)
{
    return solve_move(search, &search->root, move, alpha, beta);
}

nf_move nf_proved_move(const searcher *search, const search_node *node, int32_t score)
{
    if (!node_may_win(node, NF_FIRST) && !node_may_win(node, NF_SECOND)) { /* any move draws */
        nf_move moves[NF_MAX_MOVES];
        return state_moves(&node->state, moves) > 0 ? moves[0] : NF_NO_MOVE;
    }
    const table_entry known = nf_table_probe(search->table, node_key(node) ^ PROOF_KEY, node->ply);
    return (known.bound & BOUND_LOWER) != 0 && known.score == score ? known.move : NF_NO_MOVE;
}
