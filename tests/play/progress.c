#include "players.h"

static player_progress learnt;

TEST_EACH(each_exercise_is_done_apart_from_all_others, GAME_COUNT *EXERCISE_KINDS)
{
    const nf_game kind = (nf_game)(_i % GAME_COUNT);
    const exercise what = (exercise)(_i / GAME_COUNT);
    const uint32_t capacity = progress_capacity(kind, what);
    for (uint32_t number = 0; number < capacity; number++) {
        EXPECT(!progress_is_done(&learnt, kind, what, number));
        progress_mark_done(&learnt, kind, what, number);
        EXPECT(progress_is_done(&learnt, kind, what, number));
    }
    const player_progress full = learnt;
    progress_mark_done(&learnt, kind, what, capacity);
    ck_assert(same_progress(&learnt, &full) && !progress_is_done(&learnt, kind, what, capacity));
    ck_assert_uint_eq(progress_count_done(&learnt, kind, what), capacity);
    ck_assert_uint_eq(progress_count_done(&learnt, (nf_game)!kind, what), 0);
    ck_assert_uint_eq(progress_count_done(&learnt, kind, (what + 1) % EXERCISE_KINDS), 0);
}

TEST(the_daily_streak_grows_by_one_a_day_and_ends_with_a_missed_day)
{
    ck_assert(!progress_has_solved_daily(&learnt, 0));
    for (uint32_t day = 0; day < 3; day++) {
        ck_assert(!progress_has_solved_daily(&learnt, SOME_DAY + day));
        ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY + day), day);
        progress_solve_daily(&learnt, SOME_DAY + day);
        progress_solve_daily(&learnt, SOME_DAY + day);
        ck_assert(progress_has_solved_daily(&learnt, SOME_DAY + day));
        ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY + day), day + 1);
    }
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY + 4), 0);
    progress_solve_daily(&learnt, SOME_DAY + 4);
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY + 4), 1);
}

TEST(a_day_gained_by_travel_keeps_the_streak_and_a_wrong_clock_does_not_block_it)
{
    intervals_add(&learnt.daily, (interval){SOME_DAY - 4, SOME_DAY});
    progress_solve_daily(&learnt, SOME_DAY - 1);
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY), 5);
    progress_solve_daily(&learnt, SOME_DAY - 1000);
    progress_solve_daily(&learnt, SOME_DAY - 999);
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY - 999), 2);
}

static const int32_t CLOCK_ERRORS[] = {-10000, -300, -3, -1, 2, 30, 1500};

TEST_EACH(a_wrong_clock_here_or_elsewhere_never_shortens_a_streak, 2 * COUNT_OF(CLOCK_ERRORS))
{
    for (uint32_t day = SOME_DAY - 199; day <= SOME_DAY; day++) {
        progress_solve_daily(&learnt, day);
    }
    static player_progress elsewhere;
    for (int32_t times = 1; times <= 3; times++) {
        const int32_t error = CLOCK_ERRORS[_i / 2];
        progress_solve_daily(_i % 2 ? &learnt : &elsewhere,
                             (uint32_t)(SOME_DAY + error + 3 * times * (error > 2)));
        progress_merge(&learnt, &elsewhere);
    }
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY), 200);
    progress_solve_daily(&learnt, SOME_DAY + 1);
    ck_assert_uint_ge(progress_daily_streak(&learnt, SOME_DAY + 1), 201);
}

/* Two runs, and the streak on the last day of the second. */
static const struct {
    interval runs[2];
    uint32_t streak;
} JOINS[] = {
    {{{8, 10}, {6, 10}}, 5}, {{{8, 10}, {11, 12}}, 5}, {{{8, 10}, {12, 13}}, 2},
    {{{4, 5}, {2, 10}}, 9},  {{{8, 10}, {10, 11}}, 4},
};

TEST_EACH(streaks_from_two_machines_join_where_they_meet, 2 * COUNT_OF(JOINS))
{
    const interval *runs = JOINS[_i / 2].runs;
    intervals_add(&learnt.daily, runs[_i % 2]);
    progress_merge(&learnt, &(player_progress){.daily = {1, {runs[1 - _i % 2]}}});
    ck_assert_uint_eq(progress_daily_streak(&learnt, (uint32_t)runs[1].last), JOINS[_i / 2].streak);
}

TEST(the_longest_streak_and_the_day_just_solved_outlast_any_number_of_other_runs)
{
    intervals_add(&learnt.daily, (interval){SOME_DAY - 4, SOME_DAY});
    for (uint32_t run = 1; run <= 10 * MOST_DAILY_RUNS; run++) {
        progress_solve_daily(&learnt, SOME_DAY + 1000 * run);
    }
    progress_solve_daily(&learnt, 5);
    ck_assert_uint_eq(progress_daily_streak(&learnt, SOME_DAY), 5);
    ck_assert(progress_has_solved_daily(&learnt, 5) && learnt.daily.count == MOST_DAILY_RUNS);
}

static nf_position mistake(uint64_t number)
{
    return any_position(NF_ULTIMATE, 40, &(random_stream){number});
}

static void add_mistakes(player_progress *list, uint64_t first, uint64_t count, bool solved)
{
    for (uint64_t number = first; number < first + count; number++) {
        const nf_position position = mistake(number);
        progress_add_own(list, &position, NF_NO_MOVE);
        if (solved) {
            progress_try_own(list, &position, TRY_SOLVED, SOME_DAY);
        }
    }
}

static const own_puzzle *find_mistake(uint64_t number)
{
    const nf_position position = mistake(number);
    const game_progress *list = &learnt.games[NF_ULTIMATE];
    for (size_t index = 0; index < list->own_count; index++) {
        if (nf_position_equal(&list->own[index].position, &position)) {
            return &list->own[index];
        }
    }
    return NULL;
}

TEST(an_own_puzzle_is_added_once_and_never_from_a_finished_game)
{
    const nf_position missed = position_after(NF_CLASSIC, "a1 a2 b1 b2");
    const nf_position finished = position_after(NF_CLASSIC, WINNING_LINE);
    ck_assert(progress_add_own(&learnt, &missed, NF_NO_MOVE));
    progress_try_own(&learnt, &missed, TRY_SOLVED, SOME_DAY);
    ck_assert(!progress_add_own(&learnt, &missed, NF_NO_MOVE) &&
              !progress_add_own(&learnt, &finished, NF_NO_MOVE));
    ck_assert_uint_eq(learnt.games[NF_CLASSIC].own_count, 1);
    ck_assert(learnt.games[NF_CLASSIC].own[0].solved);
}

TEST(in_a_full_list_a_solved_puzzle_gives_way_and_then_the_oldest)
{
    add_mistakes(&learnt, 0, MOST_OWN_PUZZLES, false);
    add_mistakes(&learnt, 7, 1, true);
    add_mistakes(&learnt, 1000, 1, false);
    ck_assert(find_mistake(7) == NULL && find_mistake(0) != NULL);
    add_mistakes(&learnt, 1001, 1, false);
    ck_assert(find_mistake(0) == NULL && find_mistake(1000) && find_mistake(1001));
}

TEST(an_own_puzzle_that_was_tried_keeps_its_place_in_a_full_list)
{
    add_mistakes(&learnt, 0, MOST_OWN_PUZZLES, false);
    for (uint64_t number = 0; number < MOST_OWN_PUZZLES; number++) {
        progress_try_own(&learnt, &find_mistake(number)->position, TRY_FAILED, SOME_DAY);
    }
    add_mistakes(&learnt, 1000, 1, false);
    ck_assert(find_mistake(0) != NULL && find_mistake(1000) == NULL);
}

TEST_EACH(an_own_puzzle_comes_back_after_some_days_until_its_first_try_solves_it, 2)
{
    add_mistakes(&learnt, 0, 1, false);
    const own_puzzle *puzzle = find_mistake(0);
    uint32_t today = SOME_DAY;
    for (uint32_t round = 0; round < 2; round++, today += OWN_PUZZLE_REST_DAYS) {
        ck_assert(own_puzzle_is_due(puzzle, today));
        progress_try_own(&learnt, &puzzle->position, _i == 0 ? TRY_FAILED : TRY_HELPED, today);
        progress_try_own(&learnt, &puzzle->position, TRY_SOLVED, today);
        ck_assert(!puzzle->solved && !own_puzzle_is_due(puzzle, today + OWN_PUZZLE_REST_DAYS - 1));
    }
    ck_assert_msg(own_puzzle_is_due(puzzle, SOME_DAY - 1000), "a wrong clock has put it away");
    progress_try_own(&learnt, &puzzle->position, TRY_SOLVED, today);
    ck_assert(puzzle->solved && !own_puzzle_is_due(puzzle, today + 100));
}

TEST_EACH(only_the_first_try_at_a_puzzle_is_rated_and_only_without_help, TRY_HELPED + 1)
{
    const rating expected[] = {
        [TRY_SOLVED] = rating_after(rating_new(), 900, COUNTED_WON, SOME_DAY),
        [TRY_FAILED] = rating_after(rating_new(), 900, COUNTED_LOST, SOME_DAY),
        [TRY_HELPED] = rating_new()};
    learnt.puzzle_rating.latest = rating_new();
    progress_try_puzzle(&learnt, NF_CLASSIC, 7, 0, TRY_SOLVED, SOME_DAY);
    progress_try_puzzle(&learnt, NF_ULTIMATE, 7, 900, (try_result)_i, SOME_DAY);
    ck_assert(progress_is_done(&learnt, NF_ULTIMATE, EXERCISE_PUZZLE, 7) == (_i == TRY_SOLVED));
    progress_try_puzzle(&learnt, NF_ULTIMATE, 7, 900, TRY_FAILED, SOME_DAY);
    progress_try_puzzle(&learnt, NF_ULTIMATE, 7, 900, TRY_SOLVED, SOME_DAY);
    progress_try_puzzle(&learnt, NF_ULTIMATE, 7, 900, TRY_FAILED, SOME_DAY);
    ck_assert(memcmp(&learnt.puzzle_rating.latest, &expected[_i], sizeof(rating)) == 0);
    ck_assert(progress_is_done(&learnt, NF_ULTIMATE, EXERCISE_PUZZLE, 7));
    ck_assert_uint_eq(progress_count_done(&learnt, NF_ULTIMATE, EXERCISE_MISSED_PUZZLE), 0);
}

TEST_EACH(a_merge_keeps_every_try_every_later_due_day_and_the_fuller_puzzle_rating, 20)
{
    OWNED profile here = random_player((uint64_t)_i, 400);
    OWNED profile there = random_player((uint64_t)_i + 100, 400);
    const player_progress one = here.progress;
    const player_progress other = there.progress;
    const bool sent = other.puzzle_rating.latest.games > one.puzzle_rating.latest.games;
    learnt = one;
    progress_merge(&learnt, &other);
    ck_assert(same_rating_history(&learnt.puzzle_rating, &(sent ? &other : &one)->puzzle_rating));
    for (uint32_t number = 0; number < MOST_ULTIMATE_PUZZLES; number++) {
        EXPECT(progress_is_untried(&learnt, NF_ULTIMATE, number) ==
               (progress_is_untried(&one, NF_ULTIMATE, number) &&
                progress_is_untried(&other, NF_ULTIMATE, number)));
    }
    for (uint64_t side = 0; side < 2; side++) {
        const game_progress *had = &(side == 0 ? &one : &other)->games[NF_ULTIMATE];
        const game_progress *has = &learnt.games[NF_ULTIMATE];
        for (const own_puzzle *puzzle = had->own; puzzle < had->own + had->own_count; puzzle++) {
            const uint32_t place = progress_find_own(has, &puzzle->position);
            EXPECT(place == has->own_count || has->own[place].solved ||
                   (!puzzle->solved && has->own[place].due_day >= puzzle->due_day));
        }
    }
}

TEST(own_puzzles_merge_as_a_union_in_which_no_unsolved_local_one_is_lost)
{
    static player_progress incoming;
    enum { UNSOLVED = MOST_OWN_PUZZLES - 4 };
    add_mistakes(&learnt, 0, UNSOLVED, false);
    add_mistakes(&learnt, UNSOLVED, 2, true);
    add_mistakes(&incoming, 0, 1, true);
    add_mistakes(&incoming, 1000, 6, false);
    progress_merge(&learnt, &incoming);
    for (uint64_t number = 0; number < UNSOLVED; number++) {
        ck_assert(find_mistake(number)->solved == (number == 0));
    }
    for (uint64_t number = 1000; number < 1006; number++) {
        ck_assert((find_mistake(number) != NULL) == (number < 1004));
    }
}

TEST(there_is_room_for_two_hundred_own_puzzles_and_a_skipped_one_goes_last)
{
    add_mistakes(&learnt, 0, 200, false);
    game_progress *list = &learnt.games[NF_ULTIMATE];
    const nf_position first = mistake(0);
    progress_skip_own(list, &first);
    ck_assert(list->own_count == 200 && find_mistake(1) == list->own &&
              find_mistake(0) == list->own + 199);
}

TEST_EACH(lessons_and_puzzles_merge_as_a_union, 20)
{
    OWNED profile local = random_player((uint64_t)_i, 400);
    OWNED profile incoming = random_player((uint64_t)_i + 100, 400);
    OWNED profile after = copy_of(&local);
    read_in(&after, &incoming);
    for (uint32_t place = 0; place < 4 * MOST_ULTIMATE_PUZZLES; place++) {
        const nf_game kind = (nf_game)(place % 2);
        const exercise what = (exercise)(place / 2 % 2);
        EXPECT(progress_is_done(&after.progress, kind, what, place / 4) ==
               (progress_is_done(&local.progress, kind, what, place / 4) ||
                progress_is_done(&incoming.progress, kind, what, place / 4)));
    }
    ck_assert(after.progress.lesson_offered ==
              (local.progress.lesson_offered || incoming.progress.lesson_offered));
}
