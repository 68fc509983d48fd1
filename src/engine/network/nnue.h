/* NNUE, an efficiently updatable neural network: a move changes one board, so the accumulator
 * loses that board's old sum and gains its new one. An evaluator serves one thread.
 *
 * The sum of a board's features is made when the board is first met, and cached. A table of all
 * of them would take 90 MB and a tenth of a second to fill, and a search meets few. */
#ifndef ENGINE_NETWORK_NNUE_H
#define ENGINE_NETWORK_NNUE_H

#include "engine/network/vector.h"

/* A move adds at most 2 * 3^8 to a pattern, so the sums of a board before and after it never share
 * a slot. With the targets kept apart, the three that a score needs are all there at once. */
enum { BOARD_SLOTS = 16384, TARGET_SLOTS = 4096, SLOT_COUNT = BOARD_SLOTS + TARGET_SLOTS };
_Static_assert(BOARD_SLOTS > 2 * PATTERN_COUNT / 3, "a move must change a board's slot");

typedef struct nnue_evaluator {
    network net;
    const vector_path *path;
    const chance_table *chances;
    uint32_t keys[SLOT_COUNT]; /* 0 for an empty slot */
    network_sums slots[SLOT_COUNT];
} nnue_evaluator;

/* The sums of the nine boards, as each side sees them. */
typedef struct nnue_accumulator {
    network_sums seen_by[2];
} nnue_accumulator;

/* NULL if out of memory. Release it with aligned_release. */
nnue_evaluator *nf_nnue_create(const uint8_t file[NETWORK_FILE_SIZE], const vector_path *path,
                               const chance_table *chances);

void nf_nnue_refresh(nnue_evaluator *self, const game_state *state, nnue_accumulator *sums);

/* The sums after a legal move, from those before it. */
void nf_nnue_update(nnue_evaluator *self, const game_state *state, const nnue_accumulator *before,
                    nf_move move, nnue_accumulator *after);

/* The mover's score of an unfinished position. */
int32_t nf_nnue_score(nnue_evaluator *self, const game_state *state, const nnue_accumulator *sums);

/* The mover's score after a move that does not win the game, without making it: exact if the move
 * ends the game or the reply wins it, and otherwise the network's. */
int32_t nf_nnue_evaluate_move(nnue_evaluator *self, const search_node *node,
                              const nnue_accumulator *sums, nf_move move);

#endif
