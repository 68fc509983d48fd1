#include "engine/solver/solver.h"

void nf_solver_prepare(solver *self, const cost_sources *sources, proof_table *table)
{
    nf_cost_prepare(&self->network, sources);
    self->facts = sources->facts;
    self->table = table;
    memset(self->small_proof_buckets, 0, sizeof self->small_proof_buckets);
    self->small_proofs =
        (proof_table){.buckets = self->small_proof_buckets, .bucket_count = SMALL_PROOF_BUCKETS};
    self->on_visit = NULL;
    self->height = 0;
}

void nf_solver_begin(solver *self, search_budget *budget, uint32_t other_threads)
{
    self->budget = budget;
    self->shares_table = other_threads > 0;
    memset(self->guesses, 0, sizeof self->guesses);
    nf_proof_table_forget(&self->small_proofs);
}

static _Atomic uint8_t *busy_counter(const solver *self, const proof_query *query)
{
    return &self->table->busy[query_key(query) % BUSY_COUNTERS];
}

bool nf_solver_is_busy(const solver *self, const proof_query *query)
{
    return self->shares_table &&
           atomic_load_explicit(busy_counter(self, query), memory_order_relaxed) != 0;
}

void nf_solver_enter(const solver *self, const proof_query *query)
{
    if (self->shares_table) {
        atomic_fetch_add_explicit(busy_counter(self, query), 1, memory_order_relaxed);
    }
}

void nf_solver_leave(const solver *self, const proof_query *query)
{
    if (self->shares_table) {
        atomic_fetch_sub_explicit(busy_counter(self, query), 1, memory_order_relaxed);
    }
}

/* The unsafe moves need no search: the defender's lose in two, and the attacker's never win. */
proof_entry nf_entry_failure(solver_role mover, const proof_entry children[], uint32_t count)
{
    uint64_t total = 0;
    uint32_t largest = 0;
    int32_t longest_win = 1;
    int32_t shortest_hold = ANY_LENGTH;
    for (const proof_entry *child = children; child < children + count; child++) {
        total += child->costs[!mover];
        largest = child->costs[!mover] > largest ? child->costs[!mover] : largest;
        longest_win = larger(longest_win, child->won_within);
        shortest_hold = smaller(shortest_hold, child->held_for);
    }
    const uint32_t length = (uint32_t)(mover == DEFENDER ? longest_win : shortest_hold);
    return entry_solved(!mover, one_move_longer(length), weak_sum(total + NODE_COST, largest));
}

/* Whether the query is decided already, or by the next move. If the mover succeeds, `move` is how:
 * NF_NO_MOVE if any will do. */
static bool is_trivial(const solver *self, const proof_query *query, proof_entry *found,
                       nf_move *move)
{
    const uint32_t boards = query_deciding_boards(query, query->mover) & query_playable(query);
    *move = NF_NO_MOVE;
    if (query->rows[ATTACKER] == 0) {
        *found = entry_solved(DEFENDER, ANY_LENGTH, NODE_COST);
    } else if (boards != 0) {
        const uint32_t board = set_first(boards);
        const uint32_t squares = query_deciding_squares(self->facts, query, query->mover, board);
        *move = nf_move_at(board, set_first(squares));
        *found = entry_solved(query->mover, query->mover == ATTACKER ? 1 : ANY_LENGTH, NODE_COST);
    } else if (query->safe_moves == 0) {
        *found = entry_without_safe_move(query);
    } else {
        return false;
    }
    /* No win is quicker than these. */
    found->held_for = found->won_within != NOT_WON ? found->won_within - 1 : ANY_LENGTH;
    return true;
}

proof_entry nf_solver_look_up(solver *self, const proof_query *query)
{
    proof_entry found;
    nf_move unused;
    if (!is_trivial(self, query, &found, &unused)) {
        found = nf_proof_table_probe(self->table, query_key(query));
        if (found.costs[ATTACKER] == 0) {
            cost_accumulator fresh = {.left_out = NF_ANY_BOARD};
            nf_cost_guess(&self->network, query, &fresh, &found);
        }
    }
    return found;
}

proof_entry nf_solver_work(solver *self, const proof_query *query, uint32_t length, uint64_t nodes,
                           nf_move *move)
{
    proof_entry found;
    if (is_trivial(self, query, &found, move)) {
        return found;
    }
    const uint64_t now = self->budget->nodes;
    self->turn_ends = nodes < UINT64_MAX - now ? now + nodes : UINT64_MAX;
    self->last_success = NF_NO_MOVE;
    nf_solver_enter(self, query);
    found = length == ANY_LENGTH ? nf_dfpn(self, query, (const uint32_t[]){UINT32_MAX, UINT32_MAX})
                                 : nf_depth_first(self, query, length);
    nf_solver_leave(self, query);
    *move = entry_winner(found, length) == query->mover ? self->last_success : NF_NO_MOVE;
    return found;
}
