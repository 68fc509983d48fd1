#include "engine/solver/cost.h"

#include <stdlib.h>

/* Where the features of each count start, and how many values it has. */
enum { MOST_SAFE = 10, MOST_QUIET = 5 };
enum {
    MOVES_PER_ROLE = MOST_SAFE * (MOST_QUIET + 1),
    FIRST_MOVES = COST_MOVES_PLACE * FEATURE_COUNT,
    FIRST_GAINS = FIRST_MOVES + 2 * MOVES_PER_ROLE,
    FIRST_DECIDING = COST_THREATS_PLACE * FEATURE_COUNT,
    FIRST_NEEDS = FIRST_DECIDING + 2 * 9,
};
enum { GAINS_WIN = 1, GAINS_SPOIL = 2, GAINS_QUIETLY = 4, GAIN_KINDS = 8 };
_Static_assert(FIRST_GAINS + 2 * GAIN_KINDS <= FIRST_DECIDING, "the features must fit the place");
_Static_assert((10 * MOST_FEATURES + MOST_EXTRA_INPUTS) * -INT8_MIN <= INT16_MAX, "sums must fit");

/* For each of a role's large rows, which of its three boards are won. */
static feature_list row_features(const proof_query *query, uint32_t role)
{
    feature_list list = {0};
    for (uint32_t rows = query->rows[role]; rows != 0; rows &= rows - 1) {
        uint32_t feature = role * NF_ROWS + set_first(rows);
        for (uint32_t boards = ROWS[set_first(rows)]; boards != 0; boards &= boards - 1) {
            feature = 2 * feature + set_has(query->closed, set_first(boards));
        }
        list.features[list.count++] = (uint8_t)feature;
    }
    return list;
}

/* A gain wins a board in the mover's rows, or spoils one in the other side's. */
static inline uint32_t count_inputs(const solver_facts *facts, const proof_query *query,
                                    uint16_t inputs[])
{
    const uint32_t mover = query->mover;
    const uint32_t wanted = facts->of_rows[query->rows[mover]].any;
    const uint32_t feared = facts->of_rows[query->rows[!mover]].any;
    const uint32_t loud = query_loud_boards(facts, query);
    uint32_t quiet = 0;
    uint32_t gains = 0;
    for (uint32_t boards = query_playable(query); boards != 0; boards &= boards - 1) {
        const uint32_t board = set_first(boards);
        const board_facts *seen = query_board(facts, query, board);
        const uint32_t safe = query_safe_squares(facts, query, board);
        const uint32_t winning = safe & seen->wins[mover] & all_if(set_has(wanted, board));
        const uint32_t spoiling = safe & seen->spoils[mover] & all_if(set_has(feared, board));
        quiet += facts->sizes[safe & ~loud];
        gains |= (winning != 0 ? GAINS_WIN : 0u) | (spoiling != 0 ? GAINS_SPOIL : 0u) |
                 (((winning | spoiling) & ~loud) != 0 ? GAINS_QUIETLY : 0u);
    }
    const int32_t moves = (clamp(query->safe_moves, 1, MOST_SAFE) - 1) * (MOST_QUIET + 1) +
                          smaller((int32_t)quiet, MOST_QUIET);
    const uint32_t needs =
        query_need(query, ATTACKER) * (MOST_NEED + 1) + query_need(query, DEFENDER);
    uint32_t count = 0;
    inputs[count++] = (uint16_t)(FIRST_MOVES + mover * MOVES_PER_ROLE + (uint32_t)moves);
    inputs[count++] = (uint16_t)(FIRST_GAINS + mover * GAIN_KINDS + gains);
    inputs[count++] = (uint16_t)(FIRST_NEEDS + needs);
    uint32_t deciding =
        query_deciding_boards(query, ATTACKER) | query_deciding_boards(query, DEFENDER) << 9;
    for (; deciding != 0; deciding &= deciding - 1) {
        inputs[count++] = (uint16_t)(FIRST_DECIDING + set_first(deciding));
    }
    return count;
}

uint32_t nf_cost_extra_inputs(const solver_facts *facts, const proof_query *query,
                              uint16_t inputs[MOST_EXTRA_INPUTS])
{
    uint32_t count = count_inputs(facts, query, inputs);
    for (solver_role role = ATTACKER; role <= DEFENDER; role++) {
        const feature_list list = row_features(query, role);
        for (uint32_t i = 0; i < list.count; i++) {
            inputs[count++] = (uint16_t)(COST_ROWS_PLACE * FEATURE_COUNT + list.features[i]);
        }
    }
    return count;
}

static void gather(const cost_evaluator *self, network_sums *sums, uint32_t place,
                   const feature_list *list)
{
    self->uses.path->gather(sums, network_place(&self->net, place), list);
}

void nf_cost_prepare(cost_evaluator *self, const cost_sources *sources)
{
    (void)nf_network_read(&self->net, &COST_SHAPE, sources->file);
    self->uses = *sources;
    memset(self->keys, 0, sizeof self->keys);
    for (uint32_t i = 0; i < COUNT_OF(self->counts); i++) {
        const feature_list one = {1, {(uint8_t)(i % FEATURE_COUNT)}};
        gather(self, &self->counts[i], COST_MOVES_PLACE + i / FEATURE_COUNT, &one);
    }
}

static uint32_t slot_for(uint32_t place, uint32_t key)
{
    return (place << COST_SLOT_BITS) + (key * 0x9e3779b1u >> (32 - COST_SLOT_BITS));
}

static void fill_board(cost_evaluator *self, uint32_t slot, uint32_t place, uint32_t pattern)
{
    const feature_list list = nf_features_of_pattern(self->uses.chances, pattern);
    gather(self, &self->slots[slot], place, &list);
    self->keys[slot] = pattern + 1;
}

static inline const network_sums *board_sums(cost_evaluator *self, uint32_t place, uint32_t pattern)
{
    const uint32_t slot = slot_for(place, pattern);
    if (self->keys[slot] != pattern + 1) {
        fill_board(self, slot, place, pattern);
    }
    return &self->slots[slot];
}

static const network_sums *row_sums(cost_evaluator *self, const proof_query *query)
{
    const uint32_t key = 1 + (query->rows[ATTACKER] | (uint32_t)query->rows[DEFENDER] << 8 |
                              (uint32_t)query->closed << 16);
    const uint32_t slot = slot_for(COST_ROWS_PLACE, key);
    if (self->keys[slot] != key) {
        network_sums halves[2];
        for (solver_role role = ATTACKER; role <= DEFENDER; role++) {
            const feature_list list = row_features(query, role);
            gather(self, &halves[role], COST_ROWS_PLACE, &list);
        }
        self->uses.path->add_up(&self->slots[slot], (const network_sums *[]){halves, halves + 1},
                                2);
        self->keys[slot] = key;
    }
    return &self->slots[slot];
}

void nf_cost_outputs(cost_evaluator *self, const proof_query *query, cost_accumulator *shared,
                     int32_t outputs[COST_OUTPUTS])
{
    const network_sums *parts[4 + MOST_EXTRA_INPUTS];
    const uint32_t changed = query->last_move != NF_NO_MOVE ? nf_move_board(query->last_move) : 0;
    if (shared->left_out != changed) {
        for (uint32_t i = 0; i < 8; i++) {
            const uint32_t board = i + (i >= changed);
            parts[i] = board_sums(self, board, query->patterns[board]);
        }
        self->uses.path->add_up(&shared->sums, parts, 8);
        shared->left_out = changed;
    }
    uint32_t count = 0;
    parts[count++] = &shared->sums;
    parts[count++] = board_sums(self, changed, query->patterns[changed]);
    parts[count++] = board_sums(self, cost_target_place(query), cost_target_pattern(query));
    parts[count++] = row_sums(self, query);
    uint16_t inputs[MOST_EXTRA_INPUTS];
    const uint32_t input_count = count_inputs(self->uses.facts, query, inputs);
    for (uint32_t i = 0; i < input_count; i++) {
        parts[count++] = &self->counts[inputs[i] - FIRST_MOVES];
    }
    const network_head *head = &self->net.heads[query->mover];
    self->uses.path->outputs(head, parts, count, outputs);
    for (uint32_t i = 0; i < COST_OUTPUTS; i++) {
        outputs[i] = (outputs[i] + head->output_biases[i]) / OUTPUT_PER_SCORE;
    }
}

/* Logarithms here are to base 2, in 512ths. */
enum { DOUBLING = SCORE_PER_LOGIT, DOUBLINGS_PER_LOGIT = 739, LARGEST_GUESS = 29 * DOUBLING };

enum { SURPRISE_SIXTEENTHS = 9 };

/* Sizes count shared parts of a proof several times, and the more so the larger it is. So each
 * doubling above the first few counts as a little less than one. */
enum { SLOPE_START = 5 * DOUBLING, SLOPE_SIXTEENTHS = 14 };

/* Interpolates linearly between whole powers, which is accurate enough for a guess. */
static uint32_t power_of_two(int32_t exponent)
{
    const uint32_t within = (uint32_t)clamp(exponent, 0, LARGEST_GUESS);
    return (uint32_t)((uint64_t)(DOUBLING + within % DOUBLING) << (within / DOUBLING) >> 9);
}

/* An answer's number is the size of its proof over about the root of its chance. Dividing by the
 * whole chance would waste less on failures, but end in larger proofs, and costs more in all. */
void nf_cost_guess(cost_evaluator *self, const proof_query *query, cost_accumulator *shared,
                   proof_entry *found)
{
    int32_t outputs[COST_OUTPUTS];
    nf_cost_outputs(self, query, shared, outputs);
    const int32_t odds = outputs[OUTPUT_ODDS] * DOUBLINGS_PER_LOGIT / DOUBLING;
    /* A chance is 1 / (1 + 2^-odds), and log(1 + x) is near x from 0 to 1. */
    const int32_t doubt = (int32_t)power_of_two(9 * DOUBLING - abs(odds));
    for (uint32_t fails = 0; fails < 2; fails++) {
        const int32_t surprise = doubt + larger(fails ? odds : -odds, 0);
        const int32_t size =
            MIDDLE_DOUBLINGS * DOUBLING + DOUBLINGS_PER_UNIT * outputs[OUTPUT_SUCCESS + fails];
        const int32_t discount = larger(size - SLOPE_START, 0) * (16 - SLOPE_SIXTEENTHS) / 16;
        found->costs[query->mover ^ fails] =
            power_of_two(COST_FRACTION_BITS * DOUBLING + larger(size, 0) - discount +
                         surprise * SURPRISE_SIXTEENTHS / 16);
    }
}
