#include "engine/heuristic/heuristic.h"

board_chances nf_board_chances(const chance_table *table, const game_state *state)
{
    board_chances chances;
    for (uint32_t board = 0; board < 9; board++) {
        chances_review_board(&chances, table, state, board);
    }
    return chances;
}

static int32_t rows_left_open(uint16_t other_pieces)
{
    int32_t count = 0;
    for (uint32_t i = 0; i < NF_ROWS; i++) {
        count += (ROWS[i] & other_pieces) == 0;
    }
    return count;
}

static int32_t sum_of_boards(const uint16_t chance[9])
{
    int32_t sum = 0;
    for (uint32_t board = 0; board < 9; board++) {
        sum += chance[board];
    }
    return sum / (BOARD_CHANCE_UNIT / HEURISTIC_UNIT);
}

static int64_t product(const uint16_t chance[9], uint32_t first, uint32_t step)
{
    return (int64_t)chance[first] * chance[first + step] * chance[first + 2 * step];
}

static int32_t sum_of_rows(const uint16_t chance[9])
{
    const int64_t across = product(chance, 0, 1) + product(chance, 3, 1) + product(chance, 6, 1);
    const int64_t down = product(chance, 0, 3) + product(chance, 1, 3) + product(chance, 2, 3);
    const int64_t slanting = product(chance, 0, 4) + product(chance, 2, 2);
    const int64_t certain = (int64_t)BOARD_CHANCE_UNIT * BOARD_CHANCE_UNIT * BOARD_CHANCE_UNIT;
    return (int32_t)((across + down + slanting) / (certain / HEURISTIC_UNIT));
}

int32_t nf_heuristic_score(heuristic_kind kind, const game_state *state,
                           const board_chances *chances)
{
    const uint32_t mover = state->mover;
    const uint16_t *own = chances->of_side[mover];
    const uint16_t *other = chances->of_side[mover ^ 1];
    switch (kind) {
    case HEURISTIC_FULL:
        return sum_of_rows(own) - sum_of_rows(other) +
               (state->target == NF_ANY_BOARD ? FREE_CHOICE_BONUS : 0);
    case HEURISTIC_BOARDS:
        return sum_of_boards(own) - sum_of_boards(other);
    case HEURISTIC_OPEN_ROWS:
        return rows_left_open(state->pieces[0][mover ^ 1]) -
               rows_left_open(state->pieces[0][mover]);
    case HEURISTIC_NOTHING:
        break;
    }
    return 0;
}
