/* The proof cost network: for a query, the mover's odds of success, and how large a proof of
 * each answer would be. It is built like Master's, and it only steers: it can cost time, but no
 * result depends on it. One evaluator serves one thread. */
#ifndef ENGINE_SOLVER_COST_H
#define ENGINE_SOLVER_COST_H

#include "engine/network/vector.h"
#include "engine/solver/proof_table.h"
#include "engine/solver/query.h"

/* Places 0 to 8 are the boards. Then come the same boards as the target of each role, the large
 * rows, and some counts that would be hard to learn from the rest. Each role has its own head. */
enum {
    COST_TARGET_PLACE = 9,
    COST_ROWS_PLACE = COST_TARGET_PLACE + 2 * 9,
    COST_MOVES_PLACE,
    COST_THREATS_PLACE,
    COST_PLACES,
    COST_HEADS = 2,
};

/* The first output is the logarithm of the odds. The others are sizes: 0 stands for 2 to the power
 * of MIDDLE_DOUBLINGS, and each unit for so many more doublings. */
enum { OUTPUT_ODDS, OUTPUT_SUCCESS, OUTPUT_FAILURE, COST_OUTPUTS };
enum { MIDDLE_DOUBLINGS = 8, DOUBLINGS_PER_UNIT = 2 };

enum { COST_FILE_SIZE = NETWORK_SIZE_OF(COST_PLACES, COST_HEADS, COST_OUTPUTS) };
static const network_shape COST_SHAPE = {"NFCOST1\n", COST_PLACES, COST_HEADS, COST_OUTPUTS};
_Static_assert(COST_FILE_SIZE <= 1000000, "the weights must stay under a megabyte");

/* assets/cost.network, which the build turns into C. */
extern const uint8_t nf_built_in_cost_network[COST_FILE_SIZE];

/* The inputs besides those of the boards and the target, each numbered as place and feature. */
enum { MOST_EXTRA_INPUTS = 2 * NF_ROWS + 2 * 9 + 3 };
uint32_t nf_cost_extra_inputs(const solver_facts *facts, const proof_query *query,
                              uint16_t inputs[MOST_EXTRA_INPUTS]);

/* A closed board is never the target, so one there stands for a free choice. */
static inline uint32_t cost_target_place(const proof_query *query)
{
    return COST_TARGET_PLACE + 9u * query->mover +
           (query->target == NF_ANY_BOARD ? 4 : query->target);
}

static inline uint32_t cost_target_pattern(const proof_query *query)
{
    return query->target == NF_ANY_BOARD ? CLOSED_PATTERN : query->patterns[query->target];
}

/* Each board has slots of its own, so the sums that one query needs are all there at once. */
enum {
    COST_SLOT_BITS = 9,
    COST_SLOTS = (COST_ROWS_PLACE + 1) << COST_SLOT_BITS,
};

/* All must outlive the evaluator. nf_network_read must accept the file. */
typedef struct cost_sources {
    const uint8_t *file;
    const vector_path *path;
    const chance_table *chances;
    const solver_facts *facts;
} cost_sources;

typedef struct cost_evaluator {
    network net;
    cost_sources uses;
    uint32_t keys[COST_SLOTS]; /* 0 for an empty slot */
    network_sums slots[COST_SLOTS];
    network_sums counts[(COST_PLACES - COST_MOVES_PLACE) * FEATURE_COUNT];
} cost_evaluator;

void nf_cost_prepare(cost_evaluator *self, const cost_sources *sources);

/* The sums of every board but one, which the queries after the moves in that board share. */
typedef struct cost_accumulator {
    network_sums sums;
    uint32_t left_out; /* start with NF_ANY_BOARD, and again for each parent */
} cost_accumulator;

/* The outputs are in 512ths. */
void nf_cost_outputs(cost_evaluator *self, const proof_query *query, cost_accumulator *shared,
                     int32_t outputs[COST_OUTPUTS]);

/* Fills in the proof and disproof numbers of a new query. */
void nf_cost_guess(cost_evaluator *self, const proof_query *query, cost_accumulator *shared,
                   proof_entry *found);

#endif
