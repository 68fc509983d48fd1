#include "play/progress.h"

#include "base/calendar.h"
#include "base/common.h"

#include <string.h>

enum { WORD_BITS = 64 };

uint32_t progress_capacity(nf_game kind, exercise what)
{
    if (what == EXERCISE_LESSON) {
        return MOST_LESSONS;
    }
    return kind == NF_CLASSIC ? MOST_CLASSIC_PUZZLES : MOST_ULTIMATE_PUZZLES;
}

bool progress_is_done(const player_progress *learnt, nf_game kind, exercise what, uint32_t number)
{
    return number < progress_capacity(kind, what) &&
           (learnt->games[kind].done[what][number / WORD_BITS] >> number % WORD_BITS & 1) != 0;
}

void progress_mark_done(player_progress *learnt, nf_game kind, exercise what, uint32_t number)
{
    if (number < progress_capacity(kind, what)) {
        learnt->games[kind].done[what][number / WORD_BITS] |= UINT64_C(1) << number % WORD_BITS;
    }
}

uint32_t progress_count_done(const player_progress *learnt, nf_game kind, exercise what)
{
    uint32_t count = 0;
    for (uint32_t number = 0; number < progress_capacity(kind, what); number++) {
        count += progress_is_done(learnt, kind, what, number);
    }
    return count;
}

/* Travel can make today the day before a run. */
static bool goes_on(interval run, uint64_t today)
{
    return run.first <= today + 1 && today <= run.last + 1;
}

const interval *progress_daily_run(const player_progress *learnt, uint32_t today)
{
    const interval *found = NULL;
    for (const interval *run = learnt->daily.at; run < learnt->daily.at + learnt->daily.count;
         run++) {
        if (found == NULL ||
            (run->first <= (uint64_t)today + 1 &&
             (!goes_on(*found, today) || interval_length(*run) > interval_length(*found)))) {
            found = run;
        }
    }
    return found;
}

uint32_t progress_daily_streak(const player_progress *learnt, uint32_t today)
{
    const interval *run = progress_daily_run(learnt, today);
    return run != NULL && goes_on(*run, today) ? (uint32_t)interval_length(*run) : 0;
}

bool progress_has_solved_daily(const player_progress *learnt, uint32_t today)
{
    return intervals_have(&learnt->daily, today);
}

/* Drops the earliest runs, but spares the longest and the one that has `spared_day`. */
static void trim_runs(interval_set *runs, uint64_t spared_day)
{
    while (runs->count > MOST_DAILY_RUNS) {
        size_t longest = 0;
        for (size_t index = 1; index < runs->count; index++) {
            if (interval_length(runs->at[index]) >= interval_length(runs->at[longest])) {
                longest = index;
            }
        }
        size_t earliest = 0;
        while (earliest == longest || interval_has(runs->at[earliest], spared_day)) {
            earliest++;
        }
        intervals_remove(runs, earliest);
    }
}

void progress_solve_daily(player_progress *learnt, uint32_t today)
{
    const uint32_t day = today < CALENDAR_LAST_DAY ? today : CALENDAR_LAST_DAY;
    intervals_add(&learnt->daily, (interval){day, day});
    trim_runs(&learnt->daily, day);
}

bool progress_is_untried(const player_progress *learnt, nf_game kind, uint32_t number)
{
    return !progress_is_done(learnt, kind, EXERCISE_PUZZLE, number) &&
           !progress_is_done(learnt, kind, EXERCISE_MISSED_PUZZLE, number);
}

/* A solved puzzle no longer counts as missed, which keeps a code short. */
static void forget_mended_misses(game_progress *learnt)
{
    for (size_t word = 0; word < COUNT_OF(learnt->done[0]); word++) {
        learnt->done[EXERCISE_MISSED_PUZZLE][word] &= ~learnt->done[EXERCISE_PUZZLE][word];
    }
}

void progress_try_puzzle(player_progress *learnt, nf_game kind, uint32_t number, uint32_t points,
                         try_result result, uint32_t today)
{
    const bool is_first = progress_is_untried(learnt, kind, number);
    if (is_first && kind == NF_ULTIMATE && result != TRY_HELPED) {
        rating_history_add(&learnt->puzzle_rating, points,
                           result == TRY_SOLVED ? COUNTED_WON : COUNTED_LOST, today);
    }
    if (result == TRY_SOLVED) {
        progress_mark_done(learnt, kind, EXERCISE_PUZZLE, number);
        forget_mended_misses(&learnt->games[kind]);
    } else if (is_first) {
        progress_mark_done(learnt, kind, EXERCISE_MISSED_PUZZLE, number);
    }
}

uint32_t progress_find_own(const game_progress *list, const nf_position *position)
{
    uint32_t place = 0;
    while (place < list->own_count && !nf_position_equal(&list->own[place].position, position)) {
        place++;
    }
    return place;
}

/* `own_count` if there is none. */
static uint32_t oldest_solved(const game_progress *list, const game_progress *spared)
{
    for (uint32_t place = 0; place < list->own_count; place++) {
        const own_puzzle *puzzle = &list->own[place];
        if (puzzle->solved &&
            (spared == NULL || progress_find_own(spared, &puzzle->position) == spared->own_count)) {
            return place;
        }
    }
    return list->own_count;
}

static void drop(game_progress *list, uint32_t place)
{
    list->own_count--;
    memmove(list->own + place, list->own + place + 1,
            (list->own_count - place) * sizeof list->own[0]);
}

void progress_skip_puzzle(game_progress *list, uint32_t number)
{
    list->skipped_count = (uint8_t)smaller(list->skipped_count + 1, MOST_SKIPPED);
    memmove(list->skipped + 1, list->skipped, sizeof list->skipped - sizeof list->skipped[0]);
    list->skipped[0] = (uint16_t)number;
}

void progress_skip_own(game_progress *list, const nf_position *position)
{
    const uint32_t place = progress_find_own(list, position);
    if (place < list->own_count) {
        const own_puzzle skipped = list->own[place];
        drop(list, place);
        list->own[list->own_count++] = skipped;
    }
}

static uint32_t oldest_untried(const game_progress *list)
{
    uint32_t place = 0;
    while (place < list->own_count && list->own[place].due_day != 0) {
        place++;
    }
    return place;
}

bool progress_add_own(player_progress *learnt, const nf_position *position, nf_move played)
{
    game_progress *list = &learnt->games[nf_position_game(position)];
    if (nf_position_result(position) != NF_UNFINISHED ||
        progress_find_own(list, position) < list->own_count) {
        return false;
    }
    if (list->own_count == MOST_OWN_PUZZLES) {
        const uint32_t solved = oldest_solved(list, NULL);
        const uint32_t spare = solved < list->own_count ? solved : oldest_untried(list);
        if (spare == list->own_count) {
            return false;
        }
        drop(list, spare);
    }
    list->own[list->own_count++] = (own_puzzle){.position = *position, .played = played};
    return true;
}

/* Travel can set the date back by a day. Further off than that, the clock must have been wrong. */
bool own_puzzle_is_due(const own_puzzle *puzzle, uint32_t today)
{
    return !puzzle->solved &&
           (puzzle->due_day <= today || puzzle->due_day > today + OWN_PUZZLE_REST_DAYS + 1);
}

uint32_t progress_count_own_due(const game_progress *list, uint32_t today)
{
    uint32_t due = 0;
    for (uint32_t place = 0; place < list->own_count; place++) {
        due += own_puzzle_is_due(&list->own[place], today);
    }
    return due;
}

static void schedule(own_puzzle *puzzle, bool solved, uint32_t due_day)
{
    puzzle->solved = solved;
    puzzle->due_day = solved ? 0 : due_day < CALENDAR_LAST_DAY ? due_day : CALENDAR_LAST_DAY;
}

void progress_try_own(player_progress *learnt, const nf_position *position, try_result result,
                      uint32_t today)
{
    game_progress *list = &learnt->games[nf_position_game(position)];
    const uint32_t place = progress_find_own(list, position);
    if (place < list->own_count && own_puzzle_is_due(&list->own[place], today)) {
        schedule(&list->own[place], result == TRY_SOLVED, today + OWN_PUZZLE_REST_DAYS);
        const int32_t before = list->own_tried_on == today ? list->own_tried : 0;
        list->own_tried = (uint8_t)smaller(before + 1, MOST_OWN_PUZZLES);
        list->own_tried_on = today < CALENDAR_LAST_DAY ? today : CALENDAR_LAST_DAY;
    }
}

static void merge_own(game_progress *local, const game_progress *incoming)
{
    for (uint32_t index = 0; index < incoming->own_count; index++) {
        const own_puzzle *sent = &incoming->own[index];
        const uint32_t known = progress_find_own(local, &sent->position);
        if (known < local->own_count) {
            own_puzzle *here = &local->own[known];
            schedule(here, here->solved || sent->solved,
                     here->due_day > sent->due_day ? here->due_day : sent->due_day);
            continue;
        }
        /* A puzzle that the code has is spared, or a second import would bring it back. */
        const uint32_t spare = oldest_solved(local, incoming);
        if (local->own_count == MOST_OWN_PUZZLES && spare < local->own_count) {
            drop(local, spare);
        }
        if (local->own_count < MOST_OWN_PUZZLES) {
            local->own[local->own_count++] = *sent;
        }
    }
}

void progress_merge(player_progress *local, const player_progress *incoming)
{
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        game_progress *here = &local->games[kind];
        for (size_t what = 0; what < EXERCISE_KINDS; what++) {
            for (size_t word = 0; word < COUNT_OF(here->done[what]); word++) {
                here->done[what][word] |= incoming->games[kind].done[what][word];
            }
        }
        forget_mended_misses(here);
        merge_own(here, &incoming->games[kind]);
    }
    intervals_unite(&local->daily, &incoming->daily);
    trim_runs(&local->daily, UINT64_MAX);
    if (incoming->puzzle_rating.latest.games > local->puzzle_rating.latest.games) {
        local->puzzle_rating = incoming->puzzle_rating;
    }
    local->lesson_offered |= incoming->lesson_offered;
}
