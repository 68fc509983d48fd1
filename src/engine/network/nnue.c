#include "engine/network/nnue.h"

#include "platform/aligned.h"

static const network_sums NOTHING = {{0}};

nnue_evaluator *nf_nnue_create(const uint8_t file[NETWORK_FILE_SIZE], const vector_path *path,
                               const chance_table *chances)
{
    nnue_evaluator *self = aligned_allocate(_Alignof(nnue_evaluator), sizeof *self);
    if (self != NULL) {
        (void)nf_network_read(&self->net, &MASTER_SHAPE, file);
        self->path = path;
        self->chances = chances;
        memset(self->keys, 0, sizeof self->keys);
    }
    return self;
}

static void fill_slot(nnue_evaluator *self, uint32_t slot, uint32_t place, uint32_t own,
                      uint32_t other)
{
    const feature_list list = nf_features_of(self->chances, own, other);
    self->path->gather(&self->slots[slot], network_place(&self->net, place), &list);
}

static inline const network_sums *cached(nnue_evaluator *self, uint32_t first_slot, uint32_t slots,
                                         uint32_t place, uint32_t own, uint32_t other)
{
    const uint32_t key = 1 + place * PATTERN_COUNT + pattern_of(own, other);
    const uint32_t slot = first_slot + key % slots;
    if (self->keys[slot] != key) {
        self->keys[slot] = key;
        fill_slot(self, slot, place, own, other);
    }
    return &self->slots[slot];
}

static inline const network_sums *board_sums(nnue_evaluator *self, uint32_t board, uint32_t own,
                                             uint32_t other)
{
    return cached(self, 0, BOARD_SLOTS, board, own, other);
}

/* For a side that is sent to this board, whether or not it is open. */
static inline const network_sums *target_sums(nnue_evaluator *self, bool is_free, uint32_t board,
                                              uint32_t own, uint32_t other)
{
    return cached(self, BOARD_SLOTS, TARGET_SLOTS,
                  is_free ? FREE_CHOICE_PLACE : FIRST_TARGET_PLACE + board,
                  is_free ? ALL_NINE : own, is_free ? 0 : other);
}

void nf_nnue_refresh(nnue_evaluator *self, const game_state *state, nnue_accumulator *sums)
{
    for (uint32_t side = NF_FIRST; side <= NF_SECOND; side++) {
        network_sums *total = &sums->seen_by[side];
        *total = NOTHING;
        for (uint32_t board = 0; board < 9; board++) {
            const uint16_t *pieces = state->pieces[board];
            self->path->update(total, total, &NOTHING,
                               board_sums(self, board, pieces[side], pieces[side ^ 1]));
        }
    }
}

void nf_nnue_update(nnue_evaluator *self, const game_state *state, const nnue_accumulator *before,
                    nf_move move, nnue_accumulator *after)
{
    const uint32_t board = nf_move_board(move);
    const uint32_t mover = state->mover;
    const uint32_t own = state->pieces[board][mover];
    const uint32_t other = state->pieces[board][mover ^ 1];
    const uint32_t grown = own | set_of(nf_move_square(move));
    self->path->update(&after->seen_by[mover], &before->seen_by[mover],
                       board_sums(self, board, own, other), board_sums(self, board, grown, other));
    self->path->update(&after->seen_by[mover ^ 1], &before->seen_by[mover ^ 1],
                       board_sums(self, board, other, own), board_sums(self, board, other, grown));
}

static int32_t score_of(const network_head *head, int32_t output)
{
    return clamp((output + head->output_biases[0]) / OUTPUT_PER_SCORE, -NETWORK_SCORE_LIMIT,
                 NETWORK_SCORE_LIMIT);
}

int32_t nf_nnue_score(nnue_evaluator *self, const game_state *state, const nnue_accumulator *sums)
{
    const bool is_free = state->target == NF_ANY_BOARD;
    const uint16_t *pieces = state->pieces[is_free ? 0 : state->target];
    const network_sums *target =
        target_sums(self, is_free, state->target, pieces[state->mover], pieces[state->mover ^ 1]);
    const network_head *head = &self->net.heads[network_head_for(state->closed)];
    return score_of(
        head, self->path->output(head, &sums->seen_by[state->mover], &NOTHING, &NOTHING, target));
}

int32_t nf_nnue_evaluate_move(nnue_evaluator *self, const search_node *node,
                              const nnue_accumulator *sums, nf_move move)
{
    const game_state *state = &node->state;
    const uint32_t board = nf_move_board(move);
    const uint32_t square = nf_move_square(move);
    const uint32_t mover = state->mover;
    const uint32_t replier = mover ^ 1;
    const uint32_t own = state->pieces[board][mover];
    const uint32_t other = state->pieces[board][replier];
    const uint32_t grown = own | set_of(square);

    const uint32_t empty = has_row(grown) ? 0 : ALL_NINE ^ grown ^ other;
    const uint32_t closed = set_with(state->closed, board, empty == 0);
    if (closed == ALL_NINE) {
        return 0;
    }
    const bool is_free = set_has(closed, square);
    const uint32_t threats =
        set_with(node->threats[replier], board, (completing_squares(other) & empty) != 0);
    const uint32_t decisive = threats & completing_squares(state->won[replier]);
    if ((decisive & (is_free ? ALL_NINE : set_of(square))) != 0) {
        return -node_win_in(node, 2);
    }
    const network_sums *target =
        target_sums(self, is_free, square, state->pieces[square][replier],
                    square == board ? grown : state->pieces[square][mover]);
    const network_head *head = &self->net.heads[network_head_for(closed)];
    return -score_of(head, self->path->output(head, &sums->seen_by[replier],
                                              board_sums(self, board, other, own),
                                              board_sums(self, board, other, grown), target));
}
