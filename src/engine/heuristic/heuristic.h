/* Static evaluation by hand-made heuristics: the score of an unfinished position, from the mover's
 * side. */
#ifndef ENGINE_HEURISTIC_HEURISTIC_H
#define ENGINE_HEURISTIC_HEURISTIC_H

#include "engine/heuristic/chance.h"
#include "engine/rules/state.h"

typedef enum heuristic_kind {
    HEURISTIC_NOTHING,   /* only wins and losses count */
    HEURISTIC_OPEN_ROWS, /* Classic: one point for each row that the other side has not cut */
    HEURISTIC_BOARDS,    /* the chances to win the small boards, each by itself */
    HEURISTIC_FULL,      /* the chances to win the large rows, and a free choice */
} heuristic_kind;

/* What one certain board (HEURISTIC_BOARDS) or large row (HEURISTIC_FULL) is worth. */
enum { HEURISTIC_UNIT = 2048, FREE_CHOICE_BONUS = HEURISTIC_UNIT / 8 };

/* Each side's chance in each board, in 32,768ths. */
typedef struct board_chances {
    uint16_t of_side[2][9];
} board_chances;

enum { BOARD_CHANCE_UNIT = 32768 };

static inline void chances_review_board(board_chances *chances, const chance_table *table,
                                        const game_state *state, uint32_t board)
{
    const uint16_t *pieces = state->pieces[board];
    for (uint32_t side = NF_FIRST; side <= NF_SECOND; side++) {
        const uint32_t chance = chance_to_win(table, pieces[side], pieces[side ^ 1]);
        chances->of_side[side][board] = (uint16_t)(chance / (CHANCE_CERTAIN / BOARD_CHANCE_UNIT));
    }
}

board_chances nf_board_chances(const chance_table *table, const game_state *state);

int32_t nf_heuristic_score(heuristic_kind kind, const game_state *state,
                           const board_chances *chances);

#endif
