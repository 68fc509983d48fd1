/* The solver: df-pn where proofs are large, and depth-first search where they are small or the
 * length of the win is limited. */
#ifndef ENGINE_SOLVER_SOLVER_H
#define ENGINE_SOLVER_SOLVER_H

#include "engine/budget/budget.h"
#include "engine/solver/cost.h"

/* Each move on a path leaves one square fewer, so all their children fit. */
enum { SOLVER_STACK = NF_MAX_MOVES * (NF_MAX_MOVES + 1) / 2 };

/* df-pn comes back to a question again and again, so the network's latest guesses are kept. */
enum { GUESS_SLOTS = 4096 };

typedef struct kept_guess {
    uint64_t key;
    uint32_t costs[2];
} kept_guess;

/* One thread's solver. */
typedef struct solver {
    cost_evaluator network;
    const solver_facts *facts;
    proof_table *table;
    search_budget *budget; /* a node is a question that has been made */
    bool has_company;      /* other threads are using the table */
    uint64_t turn_ends;    /* the node count at which the search under way gives up */
    nf_move last_success;  /* the move by which a mover last succeeded */

    /* The trainer's: told of each question that df-pn goes into for the first time. */
    void (*on_visit)(const question *asked, finding guess, void *context);
    void *context;

    kept_guess guesses[GUESS_SLOTS];

    /* The children of the questions on the path, and what is known of each. */
    uint32_t height;
    question children[SOLVER_STACK];
    finding findings[SOLVER_STACK];
} solver;

void nf_solver_prepare(solver *self, const cost_sources *sources, proof_table *table);

/* Before each search. Nothing of the last one is left to steer it. */
void nf_solver_begin(solver *self, search_budget *budget, bool has_company);

/* Whether another thread is at work on the question. */
bool nf_solver_is_busy(const solver *self, const question *asked);

/* Counts this thread in, or out. */
void nf_solver_mark_busy(const solver *self, const question *asked, bool is_busy);

/* What is known or guessed with no search. */
finding nf_solver_look_up(solver *self, const question *asked);

/* Works for about so many nodes on whether the attacker wins within `length` moves. The next call
 * goes on from what the table holds. If the mover is shown to succeed, `move` is how. */
finding nf_solver_work(solver *self, const question *asked, uint32_t length, uint64_t nodes,
                       nf_move *move);

/* The two searches, for a question that is not plain from the start. */
finding nf_depth_first(solver *self, const question *asked, uint32_t length);
finding nf_dfpn(solver *self, const question *asked, const uint32_t thresholds[2]);

static inline bool solver_must_stop(solver *self)
{
    return budget_must_stop(self->budget) || self->budget->nodes >= self->turn_ends;
}

static inline uint8_t solver_effort(uint64_t nodes)
{
    return (uint8_t)(64 - __builtin_clzll(nodes | 1));
}

/* Findings */

static inline finding finding_settled(solver_role winner, uint32_t length, uint32_t size)
{
    return winner == ATTACKER ? (finding){{size, COST_LIMIT}, (uint8_t)length, 0, 0}
                              : (finding){{COST_LIMIT, size}, NOT_WON, (uint8_t)length, 0};
}

/* A mover with no safe move fails: the reply decides. */
static inline finding finding_cornered(const question *asked)
{
    return asked->mover == DEFENDER ? (finding){{NODE_COST, COST_LIMIT}, 2, 1, 0}
                                    : finding_settled(DEFENDER, ANY_LENGTH, NODE_COST);
}

static inline uint32_t one_move_longer(uint32_t length)
{
    return length + (length < ANY_LENGTH);
}

/* The mover succeeds by a move after which this was found. */
static inline finding finding_success(solver_role mover, finding child)
{
    const uint32_t length = mover == ATTACKER ? child.won_within : child.held_for;
    const uint32_t size = child.costs[mover];
    return finding_settled(mover, one_move_longer(length),
                           size + (size < COST_LIMIT ? NODE_COST : 0));
}

/* Children share parts of their proofs, so a plain sum would count those again and again. This is
 * the largest term and a share of the rest, in 256ths. */
enum { SHARE_OF_REST = 230 };

static inline uint32_t weak_sum(uint64_t total, uint32_t largest)
{
    const uint64_t sum = largest + (total - largest) * SHARE_OF_REST / 256;
    return sum < COST_LIMIT ? (uint32_t)sum : COST_LIMIT;
}

/* The mover fails, because it does so after each of these. */
finding nf_finding_failure(solver_role mover, const finding children[], uint32_t count);

#endif
