/* The solver's transposition table. */
#ifndef ENGINE_SOLVER_PROOF_TABLE_H
#define ENGINE_SOLVER_PROOF_TABLE_H

#include "engine/solver/facts.h"
#include "engine/table/table.h"

/* Numbers of moves, counting both sides'. No game is as long as ANY_LENGTH. */
enum { ANY_LENGTH = 126, NOT_WON = 127 };

/* A cost counts nodes, in quarters. */
enum { COST_FRACTION_BITS = 2, NODE_COST = 1 << COST_FRACTION_BITS, COST_LIMIT = 1 << 30 };

/* What is known of a query. The two lengths are proved, and the costs only steer. */
typedef struct proof_entry {
    /* These are indexed by role: the proof number and the disproof number, or 0 if there is no
     * guess yet. Once the query is settled, the winner's is the size of its proof. */
    uint32_t costs[2];
    uint8_t won_within; /* the attacker wins in so many moves or fewer; or NOT_WON */
    uint8_t held_for;   /* it cannot win in so many or fewer */
    uint8_t effort;     /* the logarithm of the nodes spent on it */
} proof_entry;

static const proof_entry EMPTY_ENTRY = {.won_within = NOT_WON};

/* Who succeeds if the attacker has to win within so many moves. */
static inline solver_role entry_winner(proof_entry found, uint32_t length)
{
    return found.won_within <= length ? ATTACKER : found.held_for >= length ? DEFENDER : NEITHER;
}

static inline uint32_t entry_cheaper_cost(proof_entry found)
{
    return found.costs[found.costs[DEFENDER] < found.costs[ATTACKER]];
}

/* Combines two entries for the same query. */
proof_entry nf_entries_merged(proof_entry old, proof_entry found);

enum { PROOF_SLOTS = CACHE_LINE / sizeof(table_slot), PROOF_BITS = 52 };

/* EMPTY_ENTRY if the key is not there. */
proof_entry nf_proof_table_probe(const hash_table *table, uint64_t key);

/* Adds to what is known of the key. A new one replaces the entry that took the least effort. */
void nf_proof_table_store(hash_table *table, uint64_t key, proof_entry found);

#endif
