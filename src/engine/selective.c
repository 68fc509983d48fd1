/* Master's search: principal variation search on the network's score. The network glances at
 * every move before it is made, which orders the moves and decides how deep each is searched.
 * Guesses never yield a proved score, so the wins and losses that it finds are certain. */
#include "engine/search.h"

typedef struct selective_node {
    search_node node;
    position_sums sums;
} selective_node;

/* A move, and the mover's score after it at a glance. */
typedef struct candidate {
    nf_move move;
    int32_t glance;
} candidate;

static int32_t search_move(searcher *search, const selective_node *parent, candidate next,
                           int32_t depth, int32_t alpha, int32_t beta);

static int32_t logarithm(uint32_t value)
{
    /* In quarters of a doubling. */
    const int32_t doublings = 31 - __builtin_clz(value);
    return 4 * doublings + (int32_t)((value << 2 >> doublings) & 3);
}

static int32_t reduction(int32_t depth, uint32_t index, int32_t behind, int32_t below,
                         int32_t merit, bool is_principal)
{
    const int32_t late = logarithm((uint32_t)depth) * logarithm(index + 1) * 8;
    const int32_t poor = smaller(behind, 1000) * 32 / 16 + clamp(below, -300, 600) * 0 / 16;
    return clamp((100 + late + poor - merit * 8 / 256 - is_principal * 256) / 256, 0, depth - 1);
}

static int32_t search_later_move(searcher *search, const selective_node *parent, candidate next,
                                 int32_t depth, int32_t reduced_by, int32_t alpha, int32_t beta)
{
    int32_t score = search_move(search, parent, next, depth - reduced_by, alpha, alpha + 1);
    if (score > alpha && reduced_by > 0) {
        score = search_move(search, parent, next, depth, alpha, alpha + 1);
    }
    return score > alpha && score < beta ? search_move(search, parent, next, depth, alpha, beta)
                                         : score;
}

static candidate glance_at(searcher *search, const selective_node *position, nf_move move)
{
    search->budget.nodes++;
    return (candidate){
        move, nf_evaluator_glance(search->evaluator, &position->node, &position->sums, move)};
}

/* With one move left to look, any move that is good enough will do. */
static hash_entry search_last_moves(searcher *search, const selective_node *position, nf_move first,
                                    int32_t alpha, int32_t beta)
{
    move_list list;
    list_by_promise(&list, &position->node, &search->history, first);
    candidate best = {first, -SCORE_INFINITE};
    for (uint32_t i = 0; i < list.count && best.glance < beta; i++) {
        const candidate next = glance_at(search, position, list_pick(&list, i));
        best = next.glance > best.glance ? next : best;
        if (best.glance >= beta && 1) {
            history_reward(&search->history, position->node.state.mover, &list, i, 1);
        }
    }
    return hash_entry_for(best.glance, best.move, 1, alpha, beta);
}

static hash_entry search_moves(searcher *search, const selective_node *position, nf_move first,
                               int32_t depth, int32_t alpha, int32_t beta)
{
    const uint32_t mover = position->node.state.mover;
    const int32_t *merit = search->history.merit[mover];
    move_list list;
    list.count = state_moves(&position->node.state, list.moves);
    int32_t glances[NF_MAX_MOVES];
    int32_t top = -SCORE_INFINITE;
    int32_t best = -SCORE_INFINITE;
    nf_move best_move = first;
    const int32_t ext = list.count <= (uint32_t)1;
    if (first != NF_NO_MOVE && memchr(list.moves, first, list.count) != NULL) {
        const candidate next = glance_at(search, position, first);
        top = next.glance;
        best = search_move(search, position, next, depth + ext, alpha, beta);
        if (best >= beta) {
            history_add(&search->history, mover, first, depth < 16 ? 4 * depth * depth : 1024);
            return hash_entry_for(best, first, depth, alpha, beta);
        }
    } else {
        first = NF_NO_MOVE;
    }
    for (uint32_t i = 0; i < list.count; i++) {
        const nf_move move = list.moves[i];
        if (move == first) {
            list.priorities[i] = PRIORITY_FIRST;
            continue;
        }
        glances[move] = glance_at(search, position, move).glance;
        list.priorities[i] = glances[move] + merit[move] * 8 / 256;
        top = larger(top, glances[move]);
    }
    for (uint32_t i = 0; i < list.count && !search->budget.stopped; i++) {
        const nf_move move = list_pick(&list, i);
        if (move == first) {
            continue;
        }
        const candidate next = {move, glances[move]};
        const int32_t floor = larger(alpha, best);
        const int32_t score =
            i == 0 ? search_move(search, position, next, depth + ext, floor, beta)
                   : search_later_move(search, position, next, depth,
                                       reduction(depth, i, top - next.glance, floor - next.glance,
                                                 merit[move], beta > alpha + 1),
                                       floor, beta);
        best = larger(best, score);
        best_move = score > floor ? move : best_move;
        if (score >= beta) {
            history_reward(&search->history, mover, &list, i, depth);
            break;
        }
    }
    return hash_entry_for(best, best_move, depth, alpha, beta);
}

/* The score for the side that has to answer the move. */
static int32_t search_reply(searcher *search, const selective_node *parent, nf_move move,
                            int32_t estimate, int32_t depth, int32_t alpha, int32_t beta)
{
    selective_node position;
    const search_node *node = &position.node;
    node_play(&position.node, &parent->node, move);
    if (node->state.result != NF_UNFINISHED) {
        return node_final_score(node);
    }
    const int32_t most = node_may_win(node, node->state.mover) ? node_win_in(node, 3) : 0;
    const int32_t least = node_may_win(node, node->state.mover ^ 1) ? -node_win_in(node, 2) : 0;
    if (most <= alpha || most == least) {
        return most;
    }
    if (least >= beta || budget_must_stop(&search->budget)) {
        return least;
    }
    if (depth < 2) {
        nf_evaluator_play(search->evaluator, &parent->node.state, &parent->sums, move,
                          &position.sums);
        return search_last_moves(search, &position, NF_NO_MOVE, alpha, beta).score;
    }
    const uint64_t key = node_key(node);
    __builtin_prefetch(hash_bucket_of(search->hash, key));
    nf_evaluator_play(search->evaluator, &parent->node.state, &parent->sums, move, &position.sums);
    const hash_entry known = nf_hash_find(search->hash, key, node->ply);
    if ((known.depth >= depth || (score_is_proved(known.score) && beta == alpha + 1 &&
                                  (known.score > 0) == (known.score >= beta))) &&
        hash_settles(known, alpha, beta)) {
        return known.score;
    }
    if (known.move == NF_NO_MOVE && depth >= 99) {
        depth--;
    }
    if (depth >= 99 && beta == alpha + 1 && !score_is_proved(beta) && estimate >= beta + 0 &&
        !(known.bound != BOUND_NONE && known.score < beta + 150 && known.depth >= depth - 4)) {
        const int32_t high = beta + 150;
        const hash_entry quick =
            search_moves(search, &position, known.move, depth - 4, high - 1, high);
        if (quick.score >= high) {
            return score_is_proved(quick.score) ? quick.score : quick.score - 150;
        }
    }
    const hash_entry found = depth == 1
                                 ? search_last_moves(search, &position, known.move, alpha, beta)
                                 : search_moves(search, &position, known.move, depth, alpha, beta);
    if (!search->budget.stopped) {
        nf_hash_store(search->hash, key, node->ply, found);
    }
    return found.score;
}

static int32_t search_move(searcher *search, const selective_node *parent, candidate next,
                           int32_t depth, int32_t alpha, int32_t beta)
{
    if (depth <= 1 || score_is_proved(next.glance)) {
        return next.glance;
    }
    const int32_t hope = next.glance + 0 + 70 * (depth - 1);
    if (depth <= 8 && hope <= alpha && !score_is_proved(alpha) && (beta == alpha + 1 || 0)) {
        return 0 ? (next.glance + alpha) / 2 : hope;
    }
    return -search_reply(search, parent, next.move, -next.glance, depth - 1, -beta, -alpha);
}

/* A narrow window around the last depth's score, widened until the score falls inside it. */
static int32_t search_near(searcher *search, const selective_node *root, candidate next,
                           int32_t depth, int32_t guess, int32_t alpha, int32_t beta)
{
    for (int32_t reach = 40;; reach *= 2) {
        const int32_t low = clamp(guess - reach, alpha, beta - 1);
        const int32_t high = clamp(guess + reach, low + 1, beta);
        guess = search_move(search, root, next, depth, low, high);
        if (search->budget.stopped ||
            ((guess > low || low == alpha) && (guess < high || high == beta))) {
            return guess;
        }
    }
}

int32_t nf_search_selective(searcher *search, nf_move move, int32_t depth, int32_t alpha,
                            int32_t beta)
{
    search_node child;
    node_play(&child, &search->root, move);
    if (child.state.result != NF_UNFINISHED) {
        return -node_final_score(&child);
    }
    selective_node root = {.node = search->root};
    nf_evaluator_sum(search->evaluator, &root.node.state, &root.sums);
    const candidate next = glance_at(search, &root, move);
    if (beta == alpha + 1) {
        return search_later_move(search, &root, next, depth, depth * 3 / 16, alpha, beta);
    }
    const hash_entry known = nf_hash_find(search->hash, node_key(&child), child.ply);
    return known.bound == BOUND_NONE || score_is_proved(known.score) || depth < 5
               ? search_move(search, &root, next, depth, alpha, beta)
               : search_near(search, &root, next, depth, -known.score, alpha, beta);
}
