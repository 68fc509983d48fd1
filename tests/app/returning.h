/* A player who comes back on a later day, and one who takes a lesson. */
#ifndef TESTS_APP_RETURNING_H
#define TESTS_APP_RETURNING_H

#include "app/solving.h"

/* Gives the saved profile a run of daily puzzles, and four mistakes that are due. */
static inline void add_streak_and_mistakes(table *desk)
{
    player_progress *learnt = &desk->saved.progress;
    for (uint32_t number = 1; number <= 4; number++) {
        const coach_puzzle missed = puzzle_get(NF_ULTIMATE, 200 + number);
        nf_move moves[NF_MAX_MOVES];
        nf_position_moves(&missed.position, moves);
        progress_add_own(learnt, &missed.position, moves[moves[0] == missed.solution]);
        progress_solve_daily(learnt, desk->today - number);
    }
}

/* With those, and a win against Easy. */
static inline void come_back(table *desk)
{
    add_streak_and_mistakes(desk);
    desk->saved.variants[NF_ULTIMATE].record.rows[NF_EASY] = (scoreline){.won = 1, .lost = 2};
    keep_totals(&desk->saved);
    desk->saved.kind = NF_ULTIMATE;
    desk->nodes = 200000;
    table_restart(desk);
}

/* Plays what "Show me" marks, until the bright button leads somewhere else. */
static inline void finish_lesson(table *desk)
{
    for (;;) {
        table_press(desk, action_of(ACTION_HINT));
        table_click_square(desk, table_view(desk)->marks.hint.move);
        table_settle(desk);
        if (table_frame(desk)->next_action.kind != ACTION_CONTINUE) {
            return;
        }
        table_press(desk, action_of(ACTION_CONTINUE));
    }
}

#endif
