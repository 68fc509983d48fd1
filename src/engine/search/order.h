/* Move ordering. */
#ifndef ENGINE_SEARCH_ORDER_H
#define ENGINE_SEARCH_ORDER_H

#include "engine/rules/node.h"

#include <stdlib.h>

typedef struct move_list {
    uint32_t count;
    nf_move moves[NF_MAX_MOVES];
    int32_t priorities[NF_MAX_MOVES];
} move_list;

/* The history heuristic: how well each move has done for each side in this search. */
typedef struct move_history {
    int32_t of_move[2][NF_MAX_MOVES];
} move_history;

enum { HISTORY_LIMIT = 4096, PRIORITY_FIRST = 1 << 20 };

/* History gravity: the nearer a weight is to its limit the less it grows. */
static inline void history_add(move_history *history, uint32_t side, nf_move move, int32_t bonus)
{
    int32_t *weight = &history->of_move[side][move];
    *weight += bonus - *weight * abs(bonus) / HISTORY_LIMIT;
}

/* The move at `index` refuted the position, and those before it did not. */
static inline void history_reward(move_history *history, uint32_t side, const move_list *list,
                                  uint32_t index, int32_t depth)
{
    const int32_t bonus = depth < 16 ? 4 * depth * depth : HISTORY_LIMIT / 4;
    history_add(history, side, list->moves[index], bonus);
    for (uint32_t i = 0; i < index; i++) {
        history_add(history, side, list->moves[i], -bonus);
    }
}

/* Orders moves with no evaluation. Winning a board is good, and giving the other side a board or a
 * free choice is bad. */
static inline int32_t heuristic_priority(const search_node *node, nf_move move)
{
    const game_state *state = &node->state;
    const uint32_t square = nf_move_square(move);
    const uint16_t *pieces = state->pieces[nf_move_board(move)];
    const bool takes_board = set_has(completing_squares(pieces[state->mover]), square);
    const bool hands_over = set_has(state->closed | node->threats[state->mover ^ 1], square);
    return HISTORY_LIMIT * (takes_board - hands_over);
}

static inline void list_by_heuristic(move_list *list, const search_node *node,
                                     const move_history *history, nf_move first)
{
    const int32_t *weight = history->of_move[node->state.mover];
    list->count = state_moves(&node->state, list->moves);
    for (uint32_t i = 0; i < list->count; i++) {
        const nf_move move = list->moves[i];
        list->priorities[i] =
            move == first ? PRIORITY_FIRST : weight[move] + heuristic_priority(node, move);
    }
}

/* Lists the moves without priorities. Returns 1 if `first` is legal, and so leads the list, and
 * otherwise 0. */
static inline uint32_t list_starting_with(move_list *list, const game_state *state, nf_move first)
{
    list->count = state_moves(state, list->moves);
    for (uint32_t i = 0; first != NF_NO_MOVE && i < list->count; i++) {
        if (list->moves[i] == first) {
            list->moves[i] = list->moves[0];
            list->moves[0] = first;
            return 1;
        }
    }
    return 0;
}

/* Swaps the best remaining move to `index`. Most nodes cut off early, so a full sort is wasted. */
static inline nf_move list_pick(move_list *list, uint32_t index)
{
    uint32_t best = index;
    int32_t priority = list->priorities[index];
    for (uint32_t i = index + 1; i < list->count; i++) {
        best = list->priorities[i] > priority ? i : best;
        priority = list->priorities[i] > priority ? list->priorities[i] : priority;
    }
    const nf_move move = list->moves[best];
    list->moves[best] = list->moves[index];
    list->priorities[best] = list->priorities[index];
    list->moves[index] = move;
    list->priorities[index] = priority;
    return move;
}

#endif
