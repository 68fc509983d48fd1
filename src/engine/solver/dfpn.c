/* Depth-first proof-number search (df-pn).
 *
 * An open query has a number for each role: the work that it should take to prove that this role
 * succeeds. The mover's is the least of its children's, and the other's is their sum. The search
 * goes to the child that is cheapest for the mover, and stays below it until a threshold shows that
 * another has become cheaper. A new query gets its numbers from the proof cost network.
 *
 * The numbers only choose where to search. An answer comes from the children's answers alone. */
#include "engine/solver/solver.h"

/* Depth-first search takes a proof that is guessed to be smaller than this, for so many nodes. */
enum { SMALL_PROOF = 64, SMALL_PROOF_NODES = 600 };

/* These factors are in sixteenths. */
enum { ONE_PLUS_EPSILON = 19, BUSY_IF_SUCCEEDING = 24, BUSY_IF_FAILING = 4096 };

/* Below these numbers of nodes, a thread neither marks a query as busy nor reads the table again
 * for other threads' results. */
enum { WORTH_SHARING = 100, NODES_BEFORE_REFRESH = 200 };

/* The children of one query. */
typedef struct expansion {
    solver_role mover;
    const proof_query *children;
    proof_entry *entries;
    uint32_t count;
} expansion;

static bool is_open(proof_entry found)
{
    return entry_winner(found, ANY_LENGTH) == NEITHER;
}

static void guess(solver *self, const proof_query *query, cost_accumulator *shared,
                  proof_entry *found)
{
    const uint64_t key = query_key(query);
    cached_guess *kept = &self->guesses[key % GUESS_SLOTS];
    if (kept->key != key) {
        nf_cost_guess(&self->network, query, shared, found);
        *kept = (cached_guess){key, {found->costs[ATTACKER], found->costs[DEFENDER]}};
    }
    memcpy(found->costs, kept->costs, sizeof found->costs);
    found->effort = 0;
}

/* Enhanced transposition cut-offs: the network is not asked while a look-up may still settle it. */
static void initialise_children(solver *self, const expansion *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        __builtin_prefetch(table_bucket(self->table, query_key(&node->children[i]), PROOF_SLOTS));
    }
    for (uint32_t i = 0; i < node->count; i++) {
        const proof_query *child = &node->children[i];
        node->entries[i] = child->safe_moves == 0
                               ? entry_without_safe_move(child)
                               : nf_proof_table_probe(self->table, query_key(child));
        if (entry_winner(node->entries[i], ANY_LENGTH) == node->mover) {
            for (uint32_t rest = i + 1; rest < node->count; rest++) {
                node->entries[rest] = EMPTY_ENTRY;
            }
            return;
        }
    }
    cost_accumulator shared;
    shared.left_out = NF_ANY_BOARD;
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->entries[i].costs[ATTACKER] == 0 && is_open(node->entries[i])) {
            guess(self, &node->children[i], &shared, &node->entries[i]);
        }
    }
}

/* Works out the parent's entry from those of its children. */
static proof_entry back_up(solver *self, const expansion *node)
{
    const solver_role mover = node->mover;
    uint32_t least = UINT32_MAX;
    uint32_t largest = 0;
    uint64_t total = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        const proof_entry *child = &node->entries[i];
        const solver_role winner = entry_winner(*child, ANY_LENGTH);
        if (winner == mover) {
            self->last_success = node->children[i].last_move;
            return entry_success(mover, *child);
        }
        if (winner == NEITHER) {
            least = child->costs[mover] < least ? child->costs[mover] : least;
            largest = child->costs[!mover] > largest ? child->costs[!mover] : largest;
            total += child->costs[!mover];
        }
    }
    if (least == UINT32_MAX) {
        return nf_entry_failure(mover, node->entries, node->count);
    }
    proof_entry found = EMPTY_ENTRY;
    found.costs[mover] = least;
    found.costs[!mover] = weak_sum(total, largest);
    return found;
}

/* Picks the child to work on, and says at what cost for the mover another would be as good.
 *
 * Virtual proof numbers keep threads apart: a child that another thread is searching counts as more
 * expensive. The factor is far larger if the mover is likely to fail, because every child then has
 * to be solved anyway. */
static uint32_t choose(const solver *self, const expansion *node, proof_entry parent,
                       uint32_t threshold, uint64_t *rival)
{
    const solver_role mover = node->mover;
    const uint64_t busy_factor =
        parent.costs[!mover] < parent.costs[mover] ? BUSY_IF_FAILING : BUSY_IF_SUCCEEDING;
    uint32_t chosen = 0;
    uint64_t least = UINT64_MAX;
    *rival = UINT64_MAX;
    for (uint32_t i = 0; i < node->count; i++) {
        uint64_t cost = node->entries[i].costs[mover];
        if (!is_open(node->entries[i]) || cost >= threshold) {
            continue;
        }
        if (nf_solver_is_busy(self, &node->children[i])) {
            cost = cost * busy_factor / 16;
        }
        *rival = cost < least ? least : cost < *rival ? cost : *rival;
        chosen = cost < least ? i : chosen;
        least = cost < least ? cost : least;
    }
    return chosen;
}

static uint32_t at_most(uint64_t value, uint32_t limit)
{
    return value < limit ? (uint32_t)value : limit;
}

/* A proof that should be small is left to depth-first search, whose nodes are far cheaper. If the
 * guess was wrong, df-pn takes the query back. */
static proof_entry visit(solver *self, const proof_query *child, proof_entry known,
                         const uint32_t thresholds[2])
{
    const uint32_t cheaper = entry_cheaper_cost(known);
    if (known.effort == 0 && cheaper < SMALL_PROOF * NODE_COST) {
        const uint64_t turn_ends = self->turn_ends;
        self->turn_ends = self->budget->nodes + SMALL_PROOF_NODES;
        const proof_entry found = nf_depth_first(self, child, ANY_LENGTH);
        self->turn_ends = turn_ends;
        if (!is_open(found)) {
            nf_proof_table_store(self->table, query_key(child), found);
            return found;
        }
    }
    if (!self->shares_table || cheaper < WORTH_SHARING * NODE_COST) {
        return nf_dfpn(self, child, thresholds);
    }
    nf_solver_announce(self, child, WORK_STARTS);
    const proof_entry found = nf_dfpn(self, child, thresholds);
    nf_solver_announce(self, child, WORK_STOPS);
    return found;
}

/* Takes in what other threads have found meanwhile. */
static void refresh_children(const solver *self, const expansion *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        if (is_open(node->entries[i])) {
            const proof_entry update =
                nf_proof_table_probe(self->table, query_key(&node->children[i]));
            node->entries[i] = update.costs[ATTACKER] != 0 ? update : node->entries[i];
        }
    }
}

proof_entry nf_dfpn(solver *self, const proof_query *query, const uint32_t thresholds[2])
{
    const uint64_t start = self->budget->nodes;
    const solver_role mover = query->mover;
    proof_query *children = &self->children[self->height];
    const expansion node = {mover, children, &self->entries[self->height],
                            nf_query_children(self->facts, query, children)};
    self->budget->nodes += node.count;
    self->height += node.count;
    initialise_children(self, &node);
    proof_entry found = back_up(self, &node);
    while (is_open(found) && found.costs[ATTACKER] < thresholds[ATTACKER] &&
           found.costs[DEFENDER] < thresholds[DEFENDER] && !solver_must_stop(self)) {
        uint64_t rival;
        const uint32_t chosen = choose(self, &node, found, thresholds[mover], &rival);
        proof_entry *child = &node.entries[chosen];
        /* The 1 + epsilon trick: a slightly higher threshold saves switching between children. */
        const uint64_t stay =
            at_most(rival > child->costs[mover] ? rival : child->costs[mover], COST_LIMIT);
        uint32_t inner[2];
        inner[mover] = at_most(stay * ONE_PLUS_EPSILON / 16 + 1, thresholds[mover]);
        inner[!mover] = at_most(
            (uint64_t)thresholds[!mover] - found.costs[!mover] + child->costs[!mover], UINT32_MAX);
        const uint64_t before = self->budget->nodes;
        const proof_entry visited = visit(self, &children[chosen], *child, inner);
        if (self->on_visit != NULL) {
            self->on_visit(&children[chosen], *child, visited, self->context);
        }
        *child = visited;
        if (self->shares_table && self->budget->nodes - before > NODES_BEFORE_REFRESH) {
            refresh_children(self, &node);
        }
        found = back_up(self, &node);
    }
    self->height -= node.count;
    found.effort = solver_effort(self->budget->nodes - start);
    nf_proof_table_store(self->table, query_key(query), found);
    return found;
}
