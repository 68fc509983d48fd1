/* What has been learnt: lessons, puzzles and the daily streak. Days are those of base/calendar.h.
 */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "base/intervals.h"
#include "play/game.h"

/* Each game numbers its own from 0. Saves and codes hold the numbers, so none may be reused. */
typedef enum exercise { EXERCISE_LESSON, EXERCISE_PUZZLE, EXERCISE_KINDS } exercise;

enum {
    MOST_LESSONS = 32,
    MOST_CLASSIC_PUZZLES = 256,
    MOST_ULTIMATE_PUZZLES = 4096,
    MOST_OWN_PUZZLES = 16,
    MOST_DAILY_RUNS = 32,
};

/* A position in which the player missed a win. */
typedef struct own_puzzle {
    nf_position position;
    bool solved;
} own_puzzle;

typedef struct game_progress {
    uint64_t done[EXERCISE_KINDS][MOST_ULTIMATE_PUZZLES / 64]; /* a bit each */
    own_puzzle own[MOST_OWN_PUZZLES];                          /* oldest first */
    uint8_t own_count;
} game_progress;

typedef struct player_progress {
    game_progress games[GAME_COUNT];
    /* The days on which a daily puzzle, of either game, was solved: the latest runs of them, and
     * the longest. So a day from a wrong clock stands beside the streak, and does not end it. */
    interval_set daily;
    bool lesson_offered; /* the first one of Ultimate */
} player_progress;

/* Numbers from this one up are never done. */
uint32_t progress_capacity(nf_game kind, exercise what);

bool progress_is_done(const player_progress *learnt, nf_game kind, exercise what, uint32_t number);
void progress_mark_done(player_progress *learnt, nf_game kind, exercise what, uint32_t number);
uint32_t progress_count_done(const player_progress *learnt, nf_game kind, exercise what);

void progress_solve_daily(player_progress *learnt, uint32_t today);
bool progress_has_solved_daily(const player_progress *learnt, uint32_t today);

/* The run that goes on today, or else the last that has begun. NULL before the first. */
const interval *progress_daily_run(const player_progress *learnt, uint32_t today);

/* 0 once a whole day has been missed. */
uint32_t progress_daily_streak(const player_progress *learnt, uint32_t today);

/* Its place in the list, or else `own_count`. */
uint32_t progress_find_own(const game_progress *list, const nf_position *position);

/* False if the position is known or finished. In a full list, it takes the place of the oldest
 * solved puzzle, or else of the oldest. */
bool progress_add_own(player_progress *learnt, const nf_position *position);
void progress_solve_own(player_progress *learnt, const nf_position *position);

/* A union. Where own puzzles do not all fit, no unsolved local one gives way. */
void progress_merge(player_progress *local, const player_progress *incoming);

#endif
