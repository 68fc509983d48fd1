/* What has been learnt: lessons, puzzles and the daily streak. Days are those of base/calendar.h.
 */
#ifndef PLAY_PROGRESS_H
#define PLAY_PROGRESS_H

#include "base/intervals.h"
#include "play/rating.h"

/* Each game numbers its own from 0. Saves and codes hold the numbers, so none may be reused. */
typedef enum exercise {
    EXERCISE_LESSON,
    EXERCISE_PUZZLE,
    EXERCISE_MISSED_PUZZLE, /* tried, and not yet solved */
    EXERCISE_KINDS
} exercise;

enum {
    MOST_LESSONS = 32,
    MOST_CLASSIC_PUZZLES = 256,
    MOST_ULTIMATE_PUZZLES = 4096,
    MOST_OWN_PUZZLES = 200,
    MOST_SKIPPED = 20,
    OWN_PUZZLE_REST_DAYS = 3,
    MOST_DAILY_RUNS = 32,
};

/* A position in which the player made a mistake. It comes back until it is solved at the first try.
 */
typedef struct own_puzzle {
    nf_position position;
    nf_move played; /* NF_NO_MOVE if it is not known */
    bool solved;
    uint32_t due_day; /* 0 until a try has failed, and once it is solved */
} own_puzzle;

typedef struct game_progress {
    uint64_t done[EXERCISE_KINDS][MOST_ULTIMATE_PUZZLES / 64]; /* a bit each */
    own_puzzle own[MOST_OWN_PUZZLES];                          /* oldest first */
    uint8_t own_count;
    uint8_t own_tried; /* so many had a first try on that day, on this machine */
    uint32_t own_tried_on;
    uint16_t skipped[MOST_SKIPPED]; /* the puzzles last left behind on this machine, newest first */
    uint8_t skipped_count;
} game_progress;

typedef struct player_progress {
    game_progress games[GAME_COUNT];
    /* The days on which a daily puzzle, of either game, was solved: the latest runs of them, and
     * the longest. So a day from a wrong clock stands beside the streak, and does not end it. */
    interval_set daily;
    rating_history puzzle_rating; /* in Ultimate */
    bool lesson_offered;          /* the first one of Ultimate */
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

typedef enum try_result { TRY_SOLVED, TRY_FAILED, TRY_HELPED } try_result;

/* Whether the next try at a shipped puzzle is its first. */
bool progress_is_untried(const player_progress *learnt, nf_game kind, uint32_t number);

/* Only the first try at a puzzle of Ultimate is rated, and only without help. */
void progress_try_puzzle(player_progress *learnt, nf_game kind, uint32_t number, uint32_t points,
                         try_result result, uint32_t today);

/* Notes that the player went on from a shipped puzzle, so that it waits until others have come. */
void progress_skip_puzzle(game_progress *list, uint32_t number);

/* The same for an own puzzle, which goes to the end of the list. */
void progress_skip_own(game_progress *list, const nf_position *position);

/* Its place in the list, or else `own_count`. */
uint32_t progress_find_own(const game_progress *list, const nf_position *position);

/* In a full list, it takes the place of the oldest that is solved, or else of the oldest that was
 * never tried. False if there is neither, or the position is known or finished. */
bool progress_add_own(player_progress *learnt, const nf_position *position, nf_move played);

bool own_puzzle_is_due(const own_puzzle *puzzle, uint32_t today);
uint32_t progress_count_own_due(const game_progress *list, uint32_t today);

/* The first try at one that is due either solves it for good or puts it off for some days. */
void progress_try_own(player_progress *learnt, const nf_position *position, try_result result,
                      uint32_t today);

/* A union, with the puzzle rating that rests on more tries. Where own puzzles do not all fit, no
 * unsolved local one gives way. */
void progress_merge(player_progress *local, const player_progress *incoming);

#endif
