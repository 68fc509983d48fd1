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

static uint32_t first_day(daily_run run)
{
    return run.last_day + 1 - run.days;
}

/* Runs that overlap or meet become one. Otherwise the earlier is over. */
static daily_run join_runs(daily_run one, daily_run other)
{
    if (one.days == 0 || other.days == 0) {
        return one.days == 0 ? other : one;
    }
    const daily_run earlier = one.last_day < other.last_day ? one : other;
    daily_run later = one.last_day < other.last_day ? other : one;
    if (earlier.last_day + 1 >= first_day(later) && first_day(earlier) < first_day(later)) {
        later.days = later.last_day + 1 - first_day(earlier);
    }
    return later;
}

/* Travel can make today the day before the last. Further back, the clock must have been wrong. */
uint32_t progress_daily_streak(const player_progress *learnt, uint32_t today)
{
    const daily_run run = learnt->daily;
    return today <= run.last_day + 1 && run.last_day <= today + 1 ? run.days : 0;
}

bool progress_has_solved_daily(const player_progress *learnt, uint32_t today)
{
    return progress_daily_streak(learnt, today) > 0 && today >= first_day(learnt->daily) &&
           today <= learnt->daily.last_day;
}

void progress_solve_daily(player_progress *learnt, uint32_t today)
{
    const daily_run solved = {today < CALENDAR_LAST_DAY ? today : CALENDAR_LAST_DAY, 1};
    const bool goes_on = progress_daily_streak(learnt, solved.last_day) > 0;
    learnt->daily = goes_on ? join_runs(learnt->daily, solved) : solved;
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

bool progress_add_own(player_progress *learnt, const nf_position *position)
{
    game_progress *list = &learnt->games[nf_position_game(position)];
    if (nf_position_result(position) != NF_UNFINISHED ||
        progress_find_own(list, position) < list->own_count) {
        return false;
    }
    if (list->own_count == MOST_OWN_PUZZLES) {
        const uint32_t solved = oldest_solved(list, NULL);
        drop(list, solved < list->own_count ? solved : 0);
    }
    list->own[list->own_count++] = (own_puzzle){.position = *position};
    return true;
}

void progress_solve_own(player_progress *learnt, const nf_position *position)
{
    game_progress *list = &learnt->games[nf_position_game(position)];
    const uint32_t place = progress_find_own(list, position);
    if (place < list->own_count) {
        list->own[place].solved = true;
    }
}

static void merge_own(game_progress *local, const game_progress *incoming)
{
    for (uint32_t index = 0; index < incoming->own_count; index++) {
        const own_puzzle *sent = &incoming->own[index];
        const uint32_t known = progress_find_own(local, &sent->position);
        if (known < local->own_count) {
            local->own[known].solved |= sent->solved;
            continue;
        }
        /* Not one of the code's own, or reading the code again would bring it back. */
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
        merge_own(here, &incoming->games[kind]);
    }
    local->daily = join_runs(local->daily, incoming->daily);
    local->lesson_offered |= incoming->lesson_offered;
}
