/* The solver: df-pn where proofs are large, and depth-first search where they are small or the
 * length of the win is limited. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include "engine/budget/budget.h"
#include "engine/solver/cost.h"

/* Each move on a path leaves one square fewer, so all their children fit. */
enum { SOLVER_STACK = NF_MAX_MOVES * (NF_MAX_MOVES + 1) / 2 };

/* df-pn comes back to a query again and again, so the network's latest guesses are kept. */
enum { GUESS_SLOTS = 4096 };

typedef struct cached_guess {
    uint64_t key;
    uint32_t costs[2];
} cached_guess;

/* Most nodes are in small proofs, which transpose mainly within themselves. Their own table is
 * small enough to stay in the processor's cache, and keeps them from crowding the shared one. */
enum { SMALL_PROOF_SLOTS = 4096 };

/* How many threads are at work on a query, by a part of its key. */
typedef struct busy_counters {
    _Atomic uint8_t of_key[4096];
} busy_counters;

/* One thread's solver. */
typedef struct solver {
    cost_evaluator network;
    const solver_facts *facts;
    hash_table *table;
    busy_counters *busy;
    search_budget *budget; /* each child query that is generated counts as a node */
    bool shares_table;     /* other threads are using the table */
    uint64_t turn_ends;    /* the node count at which the search under way gives up */
    nf_move last_success;  /* the move by which a mover last succeeded; NF_NO_MOVE if any will do */

    /* Only the trainer sets this. It is called after each visit that df-pn makes to a child. */
    void (*on_visit)(const proof_query *query, proof_entry before, proof_entry after,
                     void *context);
    void *context;

    cached_guess guesses[GUESS_SLOTS];
    hash_table small_proofs;
    _Alignas(CACHE_LINE) table_slot small_proof_slots[SMALL_PROOF_SLOTS];

    /* The children of the queries on the path, and what is known of each. */
    uint32_t height;
    proof_query children[SOLVER_STACK];
    proof_entry entries[SOLVER_STACK];
} solver;

void nf_solver_prepare(solver *self, const cost_sources *sources, hash_table *table,
                       busy_counters *busy);

/* Call this before each search. It clears the caches, so that no search depends on the last. */
void nf_solver_begin(solver *self, search_budget *budget, uint32_t other_threads);

/* Whether another thread is at work on the query. */
bool nf_solver_is_busy(const solver *self, const proof_query *query);

/* Tells the other threads that this one has started, or stopped, work on the query. */
typedef enum work_change { WORK_STOPS = -1, WORK_STARTS = 1 } work_change;
void nf_solver_announce(const solver *self, const proof_query *query, work_change change);

/* What is known or guessed with no search. */
proof_entry nf_solver_look_up(solver *self, const proof_query *query);

/* Works for about so many nodes on whether the attacker wins within `length` moves. The next call
 * goes on from what the table holds. If the mover is shown to succeed, `last_success` is how. */
proof_entry nf_solver_work(solver *self, const proof_query *query, uint32_t length, uint64_t nodes);

/* The two searches, for a query that the next move does not decide. */
proof_entry nf_depth_first(solver *self, const proof_query *query, uint32_t length);
proof_entry nf_dfpn(solver *self, const proof_query *query, const uint32_t thresholds[2]);

static inline bool solver_must_stop(solver *self)
{
    return budget_must_stop(self->budget) || self->budget->nodes >= self->turn_ends;
}

static inline uint8_t solver_effort(uint64_t nodes)
{
    return (uint8_t)(64 - __builtin_clzll(nodes | 1));
}

/* Lines of play (line.c) */

/* What is proved of a position. */
typedef struct proved_result {
    nf_side winner;  /* NF_NOBODY for a draw */
    uint32_t length; /* the winner needs no more moves than this, counting both sides' */
    bool is_quickest;
} proved_result;

typedef struct proved_line {
    game_state end;       /* the position that the moves lead to */
    proved_result result; /* of that position */
    uint32_t count;
    nf_move moves[NF_MAX_MOVES];
} proved_line;

/* Adds moves that keep the result, and proves again what the table has lost. If the nodes run out
 * before the game is over, another call goes on. */
void nf_line_extend(solver *self, proved_line *line, uint64_t nodes);

/* Table entries */

static inline proof_entry entry_solved(solver_role winner, uint32_t length, uint32_t size)
{
    return winner == ATTACKER ? (proof_entry){{size, COST_LIMIT}, (uint8_t)length, 0, 0}
                              : (proof_entry){{COST_LIMIT, size}, NOT_WON, (uint8_t)length, 0};
}

/* A mover with no safe move fails: the reply decides. */
static inline proof_entry entry_without_safe_move(const proof_query *query)
{
    return query->mover == DEFENDER ? (proof_entry){{NODE_COST, COST_LIMIT}, 2, 1, 0}
                                    : entry_solved(DEFENDER, ANY_LENGTH, NODE_COST);
}

static inline uint32_t one_move_longer(uint32_t length)
{
    return length + (length < ANY_LENGTH);
}

/* The entry of a query whose mover succeeds by the move that leads to `child`. */
static inline proof_entry entry_success(solver_role mover, proof_entry child)
{
    const uint32_t length = mover == ATTACKER ? child.won_within : child.held_for;
    const uint32_t size = child.costs[mover];
    return entry_solved(mover, one_move_longer(length), size + (size < COST_LIMIT ? NODE_COST : 0));
}

/* Children share parts of their proofs, so a plain sum would count those again and again. This is
 * the largest term and a share of the rest, in 256ths. */
enum { SHARE_OF_REST = 230 };

static inline uint32_t weak_sum(uint64_t total, uint32_t largest)
{
    const uint64_t sum = largest + (total - largest) * SHARE_OF_REST / 256;
    return sum < COST_LIMIT ? (uint32_t)sum : COST_LIMIT;
}

/* The entry of a query whose mover fails, as it does in every one of these children. */
proof_entry nf_entry_failure(solver_role mover, const proof_entry children[], uint32_t count);

#endif
