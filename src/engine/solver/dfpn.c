/* Depth-first proof-number search (df-pn).
 *
 * An open question has a number for each role: the work that it should take to prove that this role
 * succeeds. The mover's is the least of its children's, and the other's is their sum. The search
 * goes to the child that is cheapest for the mover, and stays below it until a threshold shows that
 * another has become cheaper. A new question gets its numbers from the proof cost network.
 *
 * The numbers only choose where to look. An answer comes from the children's answers alone. */
#include "engine/solver/solver.h"

/* Depth-first search takes a proof that is guessed to be smaller than this, for so many nodes. */
enum { SMALL_PROOF = 20, SMALL_PROOF_NODES = 300 };

/* Factors, in sixteenths. */
enum { OVERSTAY = 19, CROWDED_SUCCEEDING = 24, CROWDED_FAILING = 4096 };

/* Threads pay no heed to each other over less than this. */
enum { WORTH_SHARING = 100, NODES_BEFORE_NEWS = 200 };

/* The children of one question. */
typedef struct expansion {
    solver_role mover;
    const question *children;
    finding *findings;
    uint32_t count;
} expansion;

static bool is_open(finding found)
{
    return finding_winner(found, ANY_LENGTH) == NEITHER;
}

static void guess(solver *self, const question *asked, cost_accumulator *shared, finding *found)
{
    const uint64_t key = question_key(asked);
    kept_guess *kept = &self->guesses[key % GUESS_SLOTS];
    if (kept->key != key) {
        nf_cost_guess(&self->network, asked, shared, found);
        *kept = (kept_guess){key, {found->costs[ATTACKER], found->costs[DEFENDER]}};
    }
    memcpy(found->costs, kept->costs, sizeof found->costs);
    found->effort = 0;
}

/* Enhanced transposition cut-offs: the network is not asked while a look-up may still settle it. */
static void assess(solver *self, const expansion *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        __builtin_prefetch(proof_bucket_of(self->table, question_key(&node->children[i])));
    }
    for (uint32_t i = 0; i < node->count; i++) {
        const question *child = &node->children[i];
        node->findings[i] = child->safe_moves == 0
                                ? finding_cornered(child)
                                : nf_proof_table_probe(self->table, question_key(child));
        if (finding_winner(node->findings[i], ANY_LENGTH) == node->mover) {
            for (uint32_t rest = i + 1; rest < node->count; rest++) {
                node->findings[rest] = NO_FINDING;
            }
            return;
        }
    }
    cost_accumulator shared;
    shared.left_out = NF_ANY_BOARD;
    for (uint32_t i = 0; i < node->count; i++) {
        if (node->findings[i].costs[ATTACKER] == 0 && is_open(node->findings[i])) {
            guess(self, &node->children[i], &shared, &node->findings[i]);
        }
    }
}

/* What the children say of their parent. */
static finding back_up(solver *self, const expansion *node)
{
    const solver_role mover = node->mover;
    uint32_t least = UINT32_MAX;
    uint32_t largest = 0;
    uint64_t total = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        const finding *child = &node->findings[i];
        const solver_role winner = finding_winner(*child, ANY_LENGTH);
        if (winner == mover) {
            self->last_success = node->children[i].last_move;
            return finding_success(mover, *child);
        }
        if (winner == NEITHER) {
            least = child->costs[mover] < least ? child->costs[mover] : least;
            largest = child->costs[!mover] > largest ? child->costs[!mover] : largest;
            total += child->costs[!mover];
        }
    }
    if (least == UINT32_MAX) {
        return nf_finding_failure(mover, node->findings, node->count);
    }
    finding found = NO_FINDING;
    found.costs[mover] = least;
    found.costs[!mover] = weak_sum(total, largest);
    return found;
}

/* Picks the child to work on, and says at what cost for the mover another would be as good.
 *
 * Virtual proof numbers keep threads apart: a child that another is in looks dearer. Far dearer if
 * the mover is likely to fail, for then every child has to be done anyway. */
static uint32_t choose(const solver *self, const expansion *node, finding parent,
                       uint32_t threshold, uint64_t *rival)
{
    const solver_role mover = node->mover;
    const uint64_t crowding =
        parent.costs[!mover] < parent.costs[mover] ? CROWDED_FAILING : CROWDED_SUCCEEDING;
    uint32_t chosen = 0;
    uint64_t least = UINT64_MAX;
    *rival = UINT64_MAX;
    for (uint32_t i = 0; i < node->count; i++) {
        uint64_t cost = node->findings[i].costs[mover];
        if (!is_open(node->findings[i]) || cost >= threshold) {
            continue;
        }
        if (nf_solver_is_busy(self, &node->children[i])) {
            cost = cost * crowding / 16;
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
 * guess was wrong, df-pn takes the question back. */
static finding visit(solver *self, const question *child, finding known,
                     const uint32_t thresholds[2])
{
    const uint32_t cheaper = finding_cheaper_cost(known);
    if (known.effort == 0 && self->on_visit != NULL) {
        self->on_visit(child, known, self->context);
    }
    if (known.effort == 0 && cheaper < SMALL_PROOF * NODE_COST) {
        const uint64_t turn_ends = self->turn_ends;
        self->turn_ends = self->budget->nodes + SMALL_PROOF_NODES;
        const finding found = nf_depth_first(self, child, ANY_LENGTH);
        self->turn_ends = turn_ends;
        if (!is_open(found)) {
            return found;
        }
    }
    if (!self->has_company || cheaper < WORTH_SHARING * NODE_COST) {
        return nf_dfpn(self, child, thresholds);
    }
    nf_solver_mark_busy(self, child, true);
    const finding found = nf_dfpn(self, child, thresholds);
    nf_solver_mark_busy(self, child, false);
    return found;
}

/* Takes in what other threads have found meanwhile. */
static void catch_up(const solver *self, const expansion *node)
{
    for (uint32_t i = 0; i < node->count; i++) {
        if (is_open(node->findings[i])) {
            const finding news =
                nf_proof_table_probe(self->table, question_key(&node->children[i]));
            node->findings[i] = news.costs[ATTACKER] != 0 ? news : node->findings[i];
        }
    }
}

finding nf_dfpn(solver *self, const question *asked, const uint32_t thresholds[2])
{
    const uint64_t start = self->budget->nodes;
    const solver_role mover = asked->mover;
    question *children = &self->children[self->height];
    const expansion node = {mover, children, &self->findings[self->height],
                            nf_question_children(self->facts, asked, children)};
    self->budget->nodes += node.count;
    self->height += node.count;
    assess(self, &node);
    finding found = back_up(self, &node);
    while (is_open(found) && found.costs[ATTACKER] < thresholds[ATTACKER] &&
           found.costs[DEFENDER] < thresholds[DEFENDER] && !solver_must_stop(self)) {
        uint64_t rival;
        const uint32_t chosen = choose(self, &node, found, thresholds[mover], &rival);
        finding *child = &node.findings[chosen];
        /* The 1 + epsilon trick: overstaying a little saves going back and forth. */
        const uint64_t stay =
            at_most(rival > child->costs[mover] ? rival : child->costs[mover], COST_LIMIT);
        uint32_t inner[2];
        inner[mover] = at_most(stay * OVERSTAY / 16 + 1, thresholds[mover]);
        inner[!mover] = at_most(
            (uint64_t)thresholds[!mover] - found.costs[!mover] + child->costs[!mover], UINT32_MAX);
        const uint64_t before = self->budget->nodes;
        *child = visit(self, &children[chosen], *child, inner);
        if (self->has_company && self->budget->nodes - before > NODES_BEFORE_NEWS) {
            catch_up(self, &node);
        }
        found = back_up(self, &node);
    }
    self->height -= node.count;
    found.effort = solver_effort(self->budget->nodes - start);
    nf_proof_table_store(self->table, question_key(asked), found);
    return found;
}
