/* Depth-first search for a yes or a no: the mover succeeds if one move does. */
#include "engine/solver/solver.h"

/* Where the win may be this long, the network's order saves more than it costs. */
enum { WORTH_THE_NETWORK = 8 };

/* The rank of a child that needs no more search. */
enum { TRIED = INT32_MAX };

/* What a question's own counts prove. The attacker needs so many moves of its own, and does not
 * win with its next one: that would be a deciding move, after an unsafe one. */
static finding at_sight(const question *asked, uint32_t length)
{
    if (asked->safe_moves == 0) {
        return finding_cornered(asked);
    }
    finding found = NO_FINDING;
    if (length != ANY_LENGTH) {
        const int32_t own_moves = larger((int32_t)question_need(asked, ATTACKER), 2);
        found.held_for = (uint8_t)(2 * own_moves - 2 + asked->mover);
    }
    return found;
}

/* The lowest goes first. A proof is small when there are few replies, squares and rows left, and
 * likely when the mover has a threat and the attacker's need goes its way. Weights are by trial. */
static uint32_t quick_rank(const solver *self, const question *child)
{
    const uint32_t need = question_need(child, ATTACKER);
    return 16u * child->safe_moves + 4u * child->open_squares +
           24u * self->facts->sizes[child->rows[ATTACKER]] + 24u * (child->dangers == 0) +
           12u * (child->mover == DEFENDER ? need : MOST_NEED - need);
}

/* A short win has a small proof, so the attacker tries the cheapest first, the defender the
 * dearest. */
static void rank_by_network(solver *self, const question children[], uint32_t count,
                            uint32_t ranks[])
{
    cost_accumulator shared;
    shared.left_out = NF_ANY_BOARD;
    for (uint32_t i = 0; i < count; i++) {
        if (ranks[i] != TRIED) {
            finding guess;
            nf_cost_guess(&self->network, &children[i], &shared, &guess);
            const uint32_t cost = guess.costs[ATTACKER];
            ranks[i] = children[i].mover == DEFENDER ? cost : COST_LIMIT - cost;
        }
    }
}

/* `count` once all have been tried. */
static uint32_t take_lowest(uint32_t ranks[], uint32_t count)
{
    uint32_t lowest = count;
    uint32_t lowest_rank = TRIED;
    for (uint32_t i = 0; i < count; i++) {
        lowest = ranks[i] < lowest_rank ? i : lowest;
        lowest_rank = ranks[i] < lowest_rank ? ranks[i] : lowest_rank;
    }
    if (lowest < count) {
        ranks[lowest] = TRIED;
    }
    return lowest;
}

static finding succeed(solver *self, solver_role mover, const question *child, finding found)
{
    self->last_success = child->last_move;
    return finding_success(mover, found);
}

/* `left` is the length that each child is allowed. */
static finding search_children(solver *self, solver_role mover, const question children[],
                               finding findings[], uint32_t count, uint32_t left)
{
    for (uint32_t i = 0; i < count; i++) {
        findings[i] = at_sight(&children[i], left);
        if (finding_winner(findings[i], left) == mover) {
            return succeed(self, mover, &children[i], findings[i]);
        }
        __builtin_prefetch(proof_bucket_of(self->table, question_key(&children[i])));
    }
    /* Enhanced transposition cut-offs: every child is looked up before any is searched. */
    uint32_t ranks[NF_MAX_MOVES];
    for (uint32_t i = 0; i < count; i++) {
        if (finding_winner(findings[i], left) == NEITHER) {
            findings[i] = nf_proof_table_probe(self->table, question_key(&children[i]));
        }
        const solver_role winner = finding_winner(findings[i], left);
        if (winner == mover) {
            return succeed(self, mover, &children[i], findings[i]);
        }
        ranks[i] = winner == NEITHER ? quick_rank(self, &children[i]) : TRIED;
    }
    if (left >= WORTH_THE_NETWORK && left != ANY_LENGTH && count > 1) {
        rank_by_network(self, children, count, ranks);
    }
    for (uint32_t i; (i = take_lowest(ranks, count)) < count;) {
        findings[i] =
            solver_must_stop(self) ? NO_FINDING : nf_depth_first(self, &children[i], left);
        const solver_role winner = finding_winner(findings[i], left);
        if (winner == mover) {
            return succeed(self, mover, &children[i], findings[i]);
        }
        if (winner == NEITHER) {
            return NO_FINDING;
        }
    }
    return nf_finding_failure(mover, findings, count);
}

finding nf_depth_first(solver *self, const question *asked, uint32_t length)
{
    const uint64_t start = self->budget->nodes;
    question *children = &self->children[self->height];
    finding *findings = &self->findings[self->height];
    const uint32_t count = nf_question_children(self->facts, asked, children);
    self->budget->nodes += count;
    self->height += count;
    finding found = search_children(self, asked->mover, children, findings, count,
                                    length - (length != ANY_LENGTH));
    self->height -= count;
    if (finding_winner(found, ANY_LENGTH) == NEITHER) { /* a short hold says nothing of the cost */
        found.costs[ATTACKER] = found.costs[DEFENDER] = 0;
    }
    if (finding_winner(found, length) != NEITHER) {
        found.effort = solver_effort(self->budget->nodes - start);
        nf_proof_table_store(self->table, question_key(asked), found);
    }
    return found;
}
