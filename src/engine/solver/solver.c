#include "engine/solver/solver.h"

void nf_solver_prepare(solver *self, const cost_sources *sources, hash_table *table,
                       busy_counters *busy)
{
    nf_cost_prepare(&self->network, sources);
    self->facts = sources->facts;
    self->table = table;
    self->busy = busy;
    memset(self->small_proof_slots, 0, sizeof self->small_proof_slots);
    self->small_proofs = (hash_table){self->small_proof_slots, SMALL_PROOF_SLOTS,
                                      .generation_step = table->generation_step};
    self->on_visit = NULL;
    self->height = 0;
}

void nf_solver_begin(solver *self, search_budget *budget, uint32_t other_threads)
{
    self->budget = budget;
    self->shares_table = other_threads > 0;
    memset(self->guesses, 0, sizeof self->guesses);
    nf_table_forget(&self->small_proofs);
}

static _Atomic uint8_t *busy_counter(const solver *self, const proof_query *query)
{
    return &self->busy->of_key[query_key(query) % COUNT_OF(self->busy->of_key)];
}

bool nf_solver_is_busy(const solver *self, const proof_query *query)
{
    return self->shares_table &&
           atomic_load_explicit(busy_counter(self, query), memory_order_relaxed) != 0;
}

void nf_solver_announce(const solver *self, const proof_query *query, work_change change)
{
    if (self->shares_table) {
        atomic_fetch_add_explicit(busy_counter(self, query), (uint8_t)change, memory_order_relaxed);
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

/* Whether the query is decided already, or by the next move. */
static bool is_trivial(solver *self, const proof_query *query, proof_entry *found)
{
    const uint32_t boards = query_deciding_boards(query, query->mover) & query_playable(query);
    self->last_success = NF_NO_MOVE;
    if (query->rows[ATTACKER] == 0) {
        *found = entry_solved(DEFENDER, ANY_LENGTH, NODE_COST);
    } else if (boards != 0) {
        const uint32_t board = set_first(boards);
        const uint32_t squares = query_deciding_squares(self->facts, query, query->mover, board);
        self->last_success = nf_move_at(board, set_first(squares));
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
    if (!is_trivial(self, query, &found)) {
        found = nf_proof_table_probe(self->table, query_key(query));
        if (found.costs[ATTACKER] == 0) {
            cost_accumulator fresh = {.left_out = NF_ANY_BOARD};
            nf_cost_guess(&self->network, query, &fresh, &found);
        }
    }
    return found;
}

proof_entry nf_solver_work(solver *self, const proof_query *query, uint32_t length, uint64_t nodes)
{
    proof_entry found;
    if (is_trivial(self, query, &found)) {
        return found;
    }
    const uint64_t now = self->budget->nodes;
    self->turn_ends = nodes < UINT64_MAX - now ? now + nodes : UINT64_MAX;
    nf_solver_announce(self, query, WORK_STARTS);
    found = length == ANY_LENGTH ? nf_dfpn(self, query, (const uint32_t[]){UINT32_MAX, UINT32_MAX})
                                 : nf_depth_first(self, query, length);
    nf_solver_announce(self, query, WORK_STOPS);
    return found;
}
