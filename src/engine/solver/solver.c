#include "engine/solver/solver.h"

void nf_solver_prepare(solver *self, const cost_sources *sources, proof_table *table)
{
    nf_cost_prepare(&self->network, sources);
    self->facts = sources->facts;
    self->table = table;
    self->on_visit = NULL;
    self->height = 0;
}

void nf_solver_begin(solver *self, search_budget *budget, bool has_company)
{
    self->budget = budget;
    self->has_company = has_company;
    memset(self->guesses, 0, sizeof self->guesses);
}

static _Atomic uint8_t *busy_counter(const solver *self, const question *asked)
{
    return &self->table->busy[question_key(asked) % BUSY_COUNTERS];
}

bool nf_solver_is_busy(const solver *self, const question *asked)
{
    return self->has_company &&
           atomic_load_explicit(busy_counter(self, asked), memory_order_relaxed) != 0;
}

void nf_solver_mark_busy(const solver *self, const question *asked, bool is_busy)
{
    if (self->has_company) {
        atomic_fetch_add_explicit(busy_counter(self, asked), is_busy ? 1 : UINT8_MAX,
                                  memory_order_relaxed);
    }
}

/* The unsafe moves need no look: the defender's lose in two, and the attacker's never win. */
finding nf_finding_failure(solver_role mover, const finding children[], uint32_t count)
{
    uint64_t total = 0;
    uint32_t largest = 0;
    int32_t longest_win = 1;
    int32_t shortest_hold = ANY_LENGTH;
    for (const finding *child = children; child < children + count; child++) {
        total += child->costs[!mover];
        largest = child->costs[!mover] > largest ? child->costs[!mover] : largest;
        longest_win = larger(longest_win, child->won_within);
        shortest_hold = smaller(shortest_hold, child->held_for);
    }
    const uint32_t length = (uint32_t)(mover == DEFENDER ? longest_win : shortest_hold);
    return finding_settled(!mover, one_move_longer(length), weak_sum(total + NODE_COST, largest));
}

/* Whether the question is settled by now or by the next move. If the mover succeeds, `move` is how:
 * NF_NO_MOVE if any will do. */
static bool is_plain(const solver *self, const question *asked, finding *found, nf_move *move)
{
    const uint32_t boards =
        question_deciding_boards(asked, asked->mover) & question_playable(asked);
    *move = NF_NO_MOVE;
    if (asked->rows[ATTACKER] == 0) {
        *found = finding_settled(DEFENDER, ANY_LENGTH, NODE_COST);
    } else if (boards != 0) {
        const uint32_t board = set_first(boards);
        const uint32_t squares = question_deciding_squares(self->facts, asked, asked->mover, board);
        *move = nf_move_at(board, set_first(squares));
        *found =
            finding_settled(asked->mover, asked->mover == ATTACKER ? 1 : ANY_LENGTH, NODE_COST);
    } else if (asked->safe_moves == 0) {
        *found = finding_cornered(asked);
    } else {
        return false;
    }
    /* No win is quicker than these. */
    found->held_for = found->won_within != NOT_WON ? found->won_within - 1 : ANY_LENGTH;
    return true;
}

finding nf_solver_look_up(solver *self, const question *asked)
{
    finding found;
    nf_move unused;
    if (!is_plain(self, asked, &found, &unused)) {
        found = nf_proof_table_probe(self->table, question_key(asked));
        if (found.costs[ATTACKER] == 0) {
            cost_accumulator fresh = {.left_out = NF_ANY_BOARD};
            nf_cost_guess(&self->network, asked, &fresh, &found);
        }
    }
    return found;
}

finding nf_solver_work(solver *self, const question *asked, uint32_t length, uint64_t nodes,
                       nf_move *move)
{
    finding found;
    if (is_plain(self, asked, &found, move)) {
        return found;
    }
    const uint64_t now = self->budget->nodes;
    self->turn_ends = nodes < UINT64_MAX - now ? now + nodes : UINT64_MAX;
    self->last_success = NF_NO_MOVE;
    nf_solver_mark_busy(self, asked, true);
    found = length == ANY_LENGTH ? nf_dfpn(self, asked, (const uint32_t[]){UINT32_MAX, UINT32_MAX})
                                 : nf_depth_first(self, asked, length);
    nf_solver_mark_busy(self, asked, false);
    *move = finding_winner(found, length) == asked->mover ? self->last_success : NF_NO_MOVE;
    return found;
}
