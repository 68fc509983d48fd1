/* Depth-first search for a yes or a no: the mover succeeds if one move does. */
#include "engine/solver/solver.h"

/* Where the win may be this long, the network's order saves more than it costs. */
enum { WORTH_THE_NETWORK = 8 };

/* The rank of a child that needs no more search. */
enum { TRIED = INT32_MAX };

/* What a query's own counts prove. The attacker needs so many moves of its own, and does not
 * win with its next one: that would be a deciding move, after an unsafe one. */
static proof_entry static_bounds(const proof_query *query, uint32_t length)
{
    if (query->safe_moves == 0) {
        return entry_without_safe_move(query);
    }
    proof_entry found = EMPTY_ENTRY;
    if (length != ANY_LENGTH) {
        const int32_t own_moves = larger((int32_t)query_need(query, ATTACKER), 2);
        found.held_for = (uint8_t)(2 * own_moves - 2 + query->mover);
    }
    return found;
}

/* The child with the lowest rank is searched first. A proof is small when there are few replies,
 * above all quiet ones, and few squares and rows left. It is likely when the mover has a threat
 * that the reply cannot block, and the attacker's need goes its way. The weights were tuned on the
 * nodes of 10,000 small proofs. */
static uint32_t quick_rank(const solver *self, const proof_query *child)
{
    const solver_facts *facts = self->facts;
    const uint32_t need = query_need(child, ATTACKER);
    const uint32_t loud = query_loud_boards(facts, child);
    const uint32_t replies = 9u * child->safe_moves + 40u * (child->safe_moves > 1) +
                             10u * facts->sizes[child->safe_squares & ~loud];
    const uint32_t threat =
        20u * (child->dangers == 0) + 20u * ((query_playable(child) & child->dangers) != 0);
    return replies + threat + 9u * child->open_squares + 20u * facts->sizes[child->rows[ATTACKER]] +
           16u * (child->mover == DEFENDER ? need : MOST_NEED - need);
}

/* A short win has a small proof, so the attacker tries the cheapest first, and the defender the
 * most expensive. */
static void rank_by_network(solver *self, const proof_query children[], uint32_t count,
                            uint32_t ranks[])
{
    cost_accumulator shared;
    shared.left_out = NF_ANY_BOARD;
    for (uint32_t i = 0; i < count; i++) {
        if (ranks[i] != TRIED) {
            proof_entry guess;
            nf_cost_guess(&self->network, &children[i], &shared, &guess);
            const uint32_t cost = guess.costs[ATTACKER];
            ranks[i] = children[i].mover == DEFENDER ? cost : COST_LIMIT - cost;
        }
    }
}

/* Returns `count` once all have been tried. */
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

static proof_entry succeed(solver *self, solver_role mover, const proof_query *child,
                           proof_entry found)
{
    self->last_success = child->last_move;
    return entry_success(mover, found);
}

/* With no limit on the length, this search is used only for df-pn's small proofs. */
static hash_table *table_for(solver *self, uint32_t length)
{
    return length == ANY_LENGTH ? &self->small_proofs : self->table;
}

/* `left` is the length that each child is allowed. */
static proof_entry search_children(solver *self, solver_role mover, const proof_query children[],
                                   proof_entry entries[], uint32_t count, uint32_t left)
{
    const hash_table *table = table_for(self, left);
    for (uint32_t i = 0; i < count; i++) {
        entries[i] = static_bounds(&children[i], left);
        if (entry_winner(entries[i], left) == mover) {
            return succeed(self, mover, &children[i], entries[i]);
        }
        __builtin_prefetch(table_bucket(table, query_key(&children[i]), PROOF_SLOTS));
    }
    /* Enhanced transposition cut-offs: every child is looked up before any is searched. */
    uint32_t ranks[NF_MAX_MOVES];
    for (uint32_t i = 0; i < count; i++) {
        if (entry_winner(entries[i], left) == NEITHER) {
            entries[i] = nf_proof_table_probe(table, query_key(&children[i]));
        }
        const solver_role winner = entry_winner(entries[i], left);
        if (winner == mover) {
            return succeed(self, mover, &children[i], entries[i]);
        }
        ranks[i] = winner != NEITHER ? TRIED : count > 1 ? quick_rank(self, &children[i]) : 0;
    }
    if (left >= WORTH_THE_NETWORK && left != ANY_LENGTH && count > 1) {
        rank_by_network(self, children, count, ranks);
    }
    for (uint32_t i; (i = take_lowest(ranks, count)) < count;) {
        entries[i] =
            solver_must_stop(self) ? EMPTY_ENTRY : nf_depth_first(self, &children[i], left);
        const solver_role winner = entry_winner(entries[i], left);
        if (winner == mover) {
            return succeed(self, mover, &children[i], entries[i]);
        }
        if (winner == NEITHER) {
            return EMPTY_ENTRY;
        }
    }
    return nf_entry_failure(mover, entries, count);
}

proof_entry nf_depth_first(solver *self, const proof_query *query, uint32_t length)
{
    const uint64_t start = self->budget->nodes;
    proof_query *children = &self->children[self->height];
    proof_entry *entries = &self->entries[self->height];
    const uint32_t count = nf_query_children(self->facts, query, children);
    self->budget->nodes += count;
    self->height += count;
    proof_entry found = search_children(self, query->mover, children, entries, count,
                                        length - (length != ANY_LENGTH));
    self->height -= count;
    if (entry_winner(found, ANY_LENGTH) == NEITHER) { /* a length bound is not a cost */
        found.costs[ATTACKER] = found.costs[DEFENDER] = 0;
    }
    if (entry_winner(found, length) != NEITHER) {
        found.effort = solver_effort(self->budget->nodes - start);
        nf_proof_table_store(table_for(self, length), query_key(query), found);
    }
    return found;
}
