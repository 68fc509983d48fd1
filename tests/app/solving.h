/* Playing the puzzle that is on the board. */
#ifndef TESTS_APP_SOLVING_H
#define TESTS_APP_SOLVING_H

#include "app/table.h"
#include "coach/puzzle/collection.h"

/* The controls of the Puzzles page. */
static inline action any_puzzles(const table *desk)
{
    return (action){ACTION_PRACTISE, ANY_MOTIF, (int32_t)table_player(desk)->kind};
}

static inline action puzzles_of(const table *desk, puzzle_motif motif)
{
    return (action){ACTION_PRACTISE, motif_alone(motif), (int32_t)table_player(desk)->kind};
}

static inline action own_puzzles(void)
{
    return action_with(ACTION_OWN_MISTAKES, PUZZLES_IN_A_SET);
}

static inline void open_puzzle(table *desk, action way)
{
    desk->nodes = 200000;
    table_go(desk, PLACE_PUZZLES);
    if (app_top(desk->app) == &puzzle_screen) {
        table_key(desk, KEY_ESCAPE);
    }
    table_press(desk, way);
    table_settle(desk);
}

/* Of the shipped puzzle that is on the board. */
static inline uint32_t puzzle_on_board(const table *desk)
{
    const game *line = table_game(desk);
    for (uint32_t index = 0; index < puzzle_count(game_kind(line)); index++) {
        const coach_puzzle puzzle = puzzle_get(game_kind(line), index);
        if (nf_position_equal(&puzzle.position, &line->start)) {
            return index;
        }
    }
    ck_abort_msg("no shipped puzzle is on the board");
}

static inline void miss_puzzle(table *desk)
{
    const coach_puzzle puzzle = puzzle_get(game_kind(table_game(desk)), puzzle_on_board(desk));
    nf_move moves[NF_MAX_MOVES];
    nf_position_moves(&puzzle.position, moves);
    table_click_square(desk, moves[moves[0] == puzzle.solution]);
    table_settle(desk);
}

static inline void solve_puzzle(table *desk)
{
    const coach_puzzle puzzle = puzzle_get(game_kind(table_game(desk)), puzzle_on_board(desk));
    for (int turn = 0; turn < puzzle.moves; turn++) {
        const nf_position position = game_position(table_game(desk));
        nf_report best = {.move = puzzle.solution};
        if (turn > 0) {
            nf_engine_hint(desk->engine, &position, &(nf_limits){.nodes = PROOF_NODES}, &best);
        }
        table_click_square(desk, best.move);
        table_settle(desk);
    }
}

#endif
