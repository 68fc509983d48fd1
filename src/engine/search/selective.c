/* Master's search: principal variation search on the NNUE's score. Each move gets a static
 * evaluation before it is made, which orders the moves and decides how deep each is searched.
 * Pruning never yields a proved score, so the wins and losses that the search finds are certain. */
#include "engine/search/search.h"

/* These were tuned by matches. A reduction is counted in 256ths of a move. */
enum {
    REDUCTION_UNIT = 256,
    BASE_REDUCTION = 64,
    LATENESS_WEIGHT = 6,
    WIDEST_GAP = 800,
    HISTORY_PER_REDUCTION = 48,
    HISTORY_PER_SCORE = 16,
    FUTILITY_DEPTH = 7,
    UNGUIDED_DEPTH = 4,
};

typedef struct selective_node {
    search_node node;
    nnue_accumulator sums;
} selective_node;

/* A move, and the static evaluation after it, from the mover's side. */
typedef struct candidate {
    nf_move move;
    int32_t static_score;
} candidate;

static int32_t search_move(searcher *search, const selective_node *parent, candidate next,
                           int32_t depth, int32_t alpha, int32_t beta);

static candidate evaluate_move(searcher *search, const selective_node *position, nf_move move)
{
    const search_node *node = &position->node;
    const int32_t static_score =
        nf_nnue_evaluate_move(search->evaluator, node, &position->sums, move);
    const bool is_guess = static_score != 0 && !score_is_proved(static_score);
    search->budget.nodes++;
    return (candidate){
        move,
        static_score + (is_guess ? correction_for(&search->corrections, &node->state, move) : 0)};
}

/* The most that a search of so many more moves is expected to add to a static score. */
static int32_t futility_margin(int32_t moves)
{
    return 25 + 30 * moves + 7 * moves * moves;
}

/* The logarithm to base 2, in quarters. */
static int32_t logarithm(uint32_t value)
{
    const int32_t doublings = 31 - __builtin_clz(value);
    return 4 * doublings + (int32_t)((value << 2 >> doublings) & 3);
}

/* A move is reduced more the later it is in the order, and the further its static score is behind
 * the best one and behind alpha. */
static int32_t late_move_reduction(int32_t depth, uint32_t index, int32_t behind_best,
                                   int32_t behind_alpha, int32_t weight)
{
    const int32_t late = logarithm((uint32_t)depth) * logarithm(index + 1) * LATENESS_WEIGHT;
    const int32_t poor = 2 * smaller(behind_best, WIDEST_GAP) +
                         3 * clamp(behind_alpha, -WIDEST_GAP / 8, WIDEST_GAP) / 2;
    const int32_t total = BASE_REDUCTION + late + poor - weight / HISTORY_PER_REDUCTION;
    return clamp(total / REDUCTION_UNIT, 0, depth - 1);
}

/* Principal variation search: a null window asks whether the move beats alpha, first at the reduced
 * depth. Only a move that does is searched again, at full depth and then with the full window. */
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

/* At depth 1 a move's score is its static score, so the first that reaches beta ends the search. */
static int32_t search_last_moves(searcher *search, const selective_node *position, int32_t beta)
{
    move_list list;
    list_by_heuristic(&list, &position->node, &search->history, NF_NO_MOVE);
    int32_t best = -SCORE_INFINITE;
    for (uint32_t i = 0; i < list.count && best < beta; i++) {
        best = larger(best, evaluate_move(search, position, list_pick(&list, i)).static_score);
    }
    return best;
}

/* Evaluates the moves from `start` on, and returns the best static score. */
static int32_t order_by_static_score(searcher *search, const selective_node *position,
                                     move_list *list, uint32_t start,
                                     int32_t static_scores[NF_MAX_MOVES])
{
    const int32_t *weight = search->history.of_move[position->node.state.mover];
    int32_t top = -SCORE_INFINITE;
    for (uint32_t i = start; i < list->count; i++) {
        const nf_move move = list->moves[i];
        static_scores[move] = evaluate_move(search, position, move).static_score;
        list->priorities[i] = static_scores[move] + weight[move] / HISTORY_PER_SCORE;
        top = larger(top, static_scores[move]);
    }
    return top;
}

/* The transposition table's move often causes a cut-off, so it is searched before the others are
 * evaluated. */
static table_entry search_moves(searcher *search, const selective_node *position, nf_move first,
                                int32_t depth, int32_t alpha, int32_t beta)
{
    const uint32_t mover = position->node.state.mover;
    move_list list;
    const uint32_t guided = list_starting_with(&list, &position->node.state, first);
    int32_t static_scores[NF_MAX_MOVES];
    int32_t top = -SCORE_INFINITE;
    int32_t best = -SCORE_INFINITE;
    nf_move best_move = first;
    for (uint32_t i = 0; i < list.count && !search->budget.stopped; i++) {
        if (i == guided) {
            top = larger(top, order_by_static_score(search, position, &list, i, static_scores));
        }
        const nf_move move = i < guided ? first : list_pick(&list, i);
        const candidate next = i < guided ? evaluate_move(search, position, move)
                                          : (candidate){move, static_scores[move]};
        top = larger(top, next.static_score);
        const int32_t floor = larger(alpha, best);
        int32_t score;
        if (i == 0) { /* One-reply extension: a forced move costs no depth. */
            score = search_move(search, position, next, depth + (list.count == 1), floor, beta);
        } else {
            /* Late move reductions. */
            const int32_t reduced_by =
                late_move_reduction(depth, i, top - next.static_score, floor - next.static_score,
                                    search->history.of_move[mover][move]);
            score = search_later_move(search, position, next, depth, reduced_by, floor, beta);
        }
        best = larger(best, score);
        best_move = score > floor ? move : best_move;
        if (score >= beta) {
            history_reward(&search->history, mover, &list, i, depth);
            break;
        }
    }
    return table_entry_for(best, best_move, depth, alpha, beta);
}

/* A proof holds at any depth, but an exact score must also be the quickest that the depth finds. */
static bool is_enough(table_entry known, int32_t depth, int32_t alpha, int32_t beta)
{
    const bool is_proof = score_is_proved(known.score) && beta == alpha + 1 &&
                          (known.score > 0) == (known.score >= beta);
    return (known.depth >= depth || is_proof) && table_settles(known, alpha, beta);
}

/* The score for the side that has to answer the move. That side cannot win at once, because the
 * static evaluation would have given a proved score. */
static int32_t search_reply(searcher *search, const selective_node *parent, candidate played,
                            int32_t depth, int32_t alpha, int32_t beta)
{
    selective_node position;
    const search_node *node = &position.node;
    node_play(&position.node, &parent->node, played.move);
    /* Mate distance pruning, and no win for a side whose large rows are all cut. */
    const score_range range = node_score_range(node);
    if (range.most <= alpha || range.most == range.least) {
        return range.most;
    }
    if (range.least >= beta || budget_must_stop(&search->budget)) {
        return range.least;
    }
    const game_state *before = &parent->node.state;
    if (depth == 1) { /* a few evaluations cost less than a table probe */
        nf_nnue_update(search->evaluator, before, &parent->sums, played.move, &position.sums);
        return search_last_moves(search, &position, beta);
    }
    /* Transposition table cut-off. */
    const uint64_t key = node_key(node);
    __builtin_prefetch(table_bucket(search->table, key, TRANSPOSITION_SLOTS));
    nf_nnue_update(search->evaluator, before, &parent->sums, played.move, &position.sums);
    const table_entry known = nf_table_probe(search->table, key, node->ply);
    if (is_enough(known, depth, alpha, beta)) {
        return known.score;
    }
    /* Internal iterative reduction: a position with no move from an earlier depth matters less. */
    depth -= known.move == NF_NO_MOVE && depth >= UNGUIDED_DEPTH;
    const table_entry found = search_moves(search, &position, known.move, depth, alpha, beta);
    if (search->budget.stopped) {
        return 0;
    }
    nf_table_store(search->table, key, node->ply, found);
    /* Correction history learns, where the bound shows that the static score was wrong. */
    const int32_t error = -found.score - played.static_score;
    if ((found.bound & (error < 0 ? BOUND_LOWER : BOUND_UPPER)) != 0) {
        correction_learn(&search->corrections, before, played.move, error, depth);
    }
    return found.score;
}

static int32_t search_move(searcher *search, const selective_node *parent, candidate next,
                           int32_t depth, int32_t alpha, int32_t beta)
{
    if (depth <= 1 || score_is_proved(next.static_score)) {
        return next.static_score;
    }
    /* Futility pruning: a move that cannot reach alpha even with the margin is not made. */
    if (depth <= FUTILITY_DEPTH && beta == alpha + 1 && !score_is_proved(alpha) &&
        next.static_score + futility_margin(depth - 1) <= alpha) {
        return (next.static_score + alpha) / 2;
    }
    return -search_reply(search, parent, next, depth - 1, -beta, -alpha);
}

int32_t nf_search_selective(searcher *search, nf_move move, int32_t depth, int32_t alpha,
                            int32_t beta)
{
    if (state_after(&search->root.state, move).result == win_for(search->root.state.mover)) {
        return node_win_in(&search->root, 1);
    }
    selective_node root = {.node = search->root};
    nf_nnue_refresh(search->evaluator, &root.node.state, &root.sums);
    return search_move(search, &root, evaluate_move(search, &root, move), depth, alpha, beta);
}
