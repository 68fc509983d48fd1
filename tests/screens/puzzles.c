/* The Puzzles page, and solving. */
#include "app/solving.h"
#include "screens/puzzle/puzzle.h"
#include "store/save/save.h"
#include "support/positions.h"
#include "words/puzzle.h"

#include <stdlib.h>

static table *table_with(nf_game kind)
{
    table *desk = table_open(1);
    table_shortcut(desk, '1' + (int32_t)kind);
    return desk;
}

static rating saved_rating(const table *desk)
{
    return desk->saved.progress.puzzle_rating.latest;
}

TEST_EACH(daily_puzzles_refute_a_wrong_move_are_played_out_and_make_a_streak, GAME_COUNT)
{
    table *desk = table_with(_i);
    for (int day = 0; day < 3; day++, desk->today++) {
        open_puzzle(desk, action_of(ACTION_DAILY_PUZZLE));
        miss_puzzle(desk);
        assert_shows(desk, "Not that one");
        assert_heard(desk, "Not that one");
        ck_assert(table_game(desk)->shown == 2 || game_is_over(table_game(desk)));
        table_key(desk, KEY_ENTER);
        solve_puzzle(desk);
        assert_shows(desk, "Solved!");
    }
    table_restart(desk);
    table_go(desk, PLACE_PUZZLES);
    assert_shows(desk, "3 days in a row");
    ck_assert_int_eq(progress_count_done(&desk->saved.progress, _i, EXERCISE_PUZZLE), 3);
    ck_assert_uint_eq(saved_rating(desk).games, _i == NF_ULTIMATE ? 3 : 0);
    ck_assert(record_is_blank(&desk->saved.variants[_i].record));
    table_close(desk);
}

TEST(a_refutation_is_played_as_steps_until_the_player_tries_again)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, puzzles_of(desk, MOTIF_MIDDLE_GAME));
    miss_puzzle(desk);
    ck_assert(app_board(desk->app).is_step && table_game(desk)->shown == 2);
    assert_shows(desk, "White plays ");
    ck_assert_uint_lt(saved_rating(desk).points, FIRST_RATING);
    assert_shows(desk, "You, down");
    table_press(desk, action_of(PUZZLE_TRY_AGAIN));
    ck_assert(!app_board(desk->app).is_step && table_game(desk)->shown == 0);
    table_close(desk);
}

TEST(each_solved_puzzle_says_its_idea_raises_the_rating_and_leads_to_a_harder_one)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, any_puzzles(desk));
    uint32_t easier = 0;
    for (int round = 0; round < 4; round++) {
        const uint32_t index = puzzle_on_board(desk);
        const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, index);
        const puzzle_idea idea = idea_of(&puzzle.position, puzzle.solution);
        const sentence said = words_puzzle_idea(&idea);
        ck_assert_uint_gt(puzzle_label_of(NF_ULTIMATE, index).rating, easier);
        easier = puzzle_label_of(NF_ULTIMATE, index).rating;
        ck_assert(!table_shows(desk, said.text));
        solve_puzzle(desk);
        assert_shows(desk, said.text);
        assert_shows(desk, "You, up");
        table_press(desk, action_of(ACTION_CONTINUE));
    }
    table_close(desk);
}

TEST_EACH(a_hint_or_an_analysis_leaves_a_puzzle_unrated, 2)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, any_puzzles(desk));
    table_press(desk, action_of(_i == 0 ? ACTION_HINT : PUZZLE_ANALYSE));
    if (_i == 1) {
        table_key(desk, KEY_ESCAPE);
    }
    solve_puzzle(desk);
    assert_shows(desk, "Solved!");
    ck_assert_uint_eq(saved_rating(desk).games, 0);
    table_close(desk);
}

static bool suggests(const table *desk, nf_move move)
{
    const board_scene scene = app_board(desk->app);
    return marks_have(&scene.suggested, move);
}

TEST_EACH(the_first_hint_names_the_motif_unless_the_player_chose_it_and_the_next_the_move, 2)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, _i == 0 ? any_puzzles(desk) : puzzles_of(desk, MOTIF_BLOCK));
    const coach_puzzle puzzle = puzzle_get(NF_ULTIMATE, puzzle_on_board(desk));
    if (_i == 0) {
        table_press(desk, action_of(ACTION_HINT));
        table_settle(desk);
        assert_heard(desk, words_about_motif(idea_of(&puzzle.position, puzzle.solution).motif));
        ck_assert(!suggests(desk, puzzle.solution));
    }
    table_press(desk, action_of(ACTION_HINT));
    ck_assert(suggests(desk, puzzle.solution) && !table_offers(desk, action_of(ACTION_HINT)));
    table_close(desk);
}

TEST(the_idea_of_a_longer_win_is_shown_on_the_position_that_it_is_about)
{
    table *desk = table_with(NF_CLASSIC);
    open_puzzle(desk, any_puzzles(desk));
    solve_puzzle(desk);
    const nf_move last = game_last_move(table_game(desk));
    table_press(desk, action_of(PUZZLE_SHOW_IDEA));
    const board_scene scene = app_board(desk->app);
    ck_assert(scene.line.shown == 1 && !scene.awaits_person);
    table_key(desk, KEY_RIGHT);
    table_key(desk, KEY_RIGHT);
    ck_assert_int_eq(game_last_move(table_game(desk)), last);
    table_close(desk);
}

TEST(a_move_that_puts_the_win_off_is_accepted_and_called_the_long_way)
{
    table *desk = table_with(NF_CLASSIC);
    const nf_position missed = position_after(NF_CLASSIC, "a1 b1 b2 c2");
    progress_add_own(&desk->saved.progress, &missed, move_named(NF_CLASSIC, "b3"));
    table_restart(desk);
    open_puzzle(desk, own_puzzles());
    table_click(desk, "a3");
    table_settle(desk);
    assert_shows(desk, "the long way");
    table_close(desk);
}

/* Left on the page, on the daily puzzle, and on its solution. */
TEST_EACH(puzzles_left_open_overnight_show_and_credit_the_new_day, 3)
{
    table *desk = table_with(NF_ULTIMATE);
    table_go(desk, PLACE_PUZZLES);
    if (_i > 0) {
        open_puzzle(desk, action_of(ACTION_DAILY_PUZZLE));
    }
    if (_i > 1) {
        solve_puzzle(desk);
    }
    desk->today++;
    table_send(desk, (event){.kind = EVENT_SHOWN});
    table_press(desk, action_of(_i == 0 ? ACTION_DAILY_PUZZLE : PUZZLE_OPEN_TODAYS));
    ck_assert_uint_eq(puzzle_on_board(desk), puzzle_of_day(NF_ULTIMATE, desk->today));
    desk->nodes = 200000;
    solve_puzzle(desk);
    ck_assert(progress_has_solved_daily(&desk->saved.progress, desk->today));
    assert_shows(desk, _i == 2 ? "2 days in a row" : "day 1");
    table_close(desk);
}

TEST(a_daily_puzzle_that_is_finished_after_midnight_counts_for_its_own_day)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, action_of(ACTION_DAILY_PUZZLE));
    desk->today++;
    solve_puzzle(desk);
    ck_assert(progress_has_solved_daily(&desk->saved.progress, desk->today - 1));
    ck_assert(!progress_has_solved_daily(&desk->saved.progress, desk->today));
    ck_assert(!table_shows(desk, "tomorrow"));
    assert_shows(desk, "Solve today's");
    ck_assert(table_offers(desk, action_of(PUZZLE_OPEN_TODAYS)));
    table_close(desk);
}

TEST_EACH(a_skipped_puzzle_waits_until_others_have_come, GAME_COUNT)
{
    table *desk = table_with(_i);
    uint32_t seen[6];
    for (size_t round = 0; round < COUNT_OF(seen); round++) {
        table_go(desk, PLACE_PUZZLES);
        table_press(desk, any_puzzles(desk));
        seen[round] = puzzle_on_board(desk);
        for (size_t earlier = 0; earlier < round; earlier++) {
            ck_assert_uint_ne(seen[earlier], seen[round]);
        }
        table_press(desk, action_with(ACTION_CONTINUE, 1));
        table_restart(desk);
    }
    table_close(desk);
}

TEST_EACH(each_card_opens_puzzles_of_its_motif_and_skipping_keeps_to_it, GAME_COUNT)
{
    table *desk = table_with(_i);
    int cards = 0;
    for (puzzle_motif motif = 0; motif < MOTIF_COUNT; motif++) {
        table_go(desk, PLACE_PUZZLES);
        if (table_offers(desk, puzzles_of(desk, motif))) {
            table_press(desk, puzzles_of(desk, motif));
            const uint32_t first = puzzle_on_board(desk);
            table_press(desk, action_with(ACTION_CONTINUE, 1));
            const uint32_t second = puzzle_on_board(desk);
            ck_assert(first != second && motifs_have(puzzle_label_of(_i, first).motifs &
                                                         puzzle_label_of(_i, second).motifs,
                                                     motif));
            table_key(desk, KEY_ESCAPE);
            cards++;
        }
    }
    ck_assert_int_eq(cards, _i == NF_CLASSIC ? 3 : 9);
    table_close(desk);
}

TEST_EACH(the_next_puzzle_is_near_the_rating_and_none_comes_twice_while_others_are_unsolved, 3)
{
    static player_progress learnt;
    const uint32_t points = 400 + 600 * (uint32_t)_i;
    learnt.puzzle_rating.latest.points = points;
    uint32_t index = NO_PUZZLE;
    for (uint32_t round = 0; round < puzzle_count(NF_ULTIMATE); round++) {
        index = choose_puzzle(&learnt, NF_ULTIMATE, ANY_MOTIF, index);
        EXPECT(progress_is_untried(&learnt, NF_ULTIMATE, index));
        EXPECT(round > 50 || abs(puzzle_label_of(NF_ULTIMATE, index).rating - (int)points) < 300);
        progress_mark_done(&learnt, NF_ULTIMATE, EXERCISE_PUZZLE, index);
    }
    ck_assert_uint_ne(choose_puzzle(&learnt, NF_ULTIMATE, ANY_MOTIF, index), index);
}

TEST(a_mistake_comes_back_after_some_days_until_it_is_solved_at_the_first_try)
{
    table *desk = table_with(NF_CLASSIC);
    const nf_position missed = position_after(NF_CLASSIC, "a1 a2 b1 b2");
    progress_add_own(&desk->saved.progress, &missed, move_named(NF_CLASSIC, "c3"));
    table_restart(desk);
    for (int round = 0; round < 2; round++) {
        table_go(desk, PLACE_PUZZLES);
        assert_shows(desk, "Your own mistakes (1)");
        open_puzzle(desk, own_puzzles());
        assert_shows(desk, "In the game you played c3.");
        if (round == 0) {
            table_click(desk, "a3");
            table_settle(desk);
            table_press(desk, action_of(PUZZLE_TRY_AGAIN));
        }
        table_click(desk, "c1");
        table_settle(desk);
        assert_shows(desk, round == 0 ? "It comes back in 3 days" : "it won't come back");
        desk->today += round == 0 ? OWN_PUZZLE_REST_DAYS - 1 : 100;
        table_restart(desk);
        table_go(desk, PLACE_PUZZLES);
        ck_assert(table_shows(desk, "Your own mistakes (0)") && !table_offers(desk, own_puzzles()));
        desk->today++;
    }
    table_close(desk);
}

TEST(progress_travels_in_the_code_and_the_preview_names_it)
{
    table *desk = table_with(NF_ULTIMATE);
    OWNED profile elsewhere = copy_of(&desk->saved);
    progress_try_puzzle(&elsewhere.progress, NF_ULTIMATE, 0, FIRST_RATING, TRY_SOLVED, SOME_DAY);
    progress_solve_daily(&elsewhere.progress, desk->today);
    const sentence points = words_number(elsewhere.progress.puzzle_rating.latest.points);

    char *code = table_code(desk, &elsewhere);
    table_paste(desk, code);
    assert_shows(desk, "This code adds 1 solved puzzle, 1 daily puzzle.");
    assert_shows(desk, "Your puzzle rating becomes");
    table_press(desk, action_of(DIALOG_CONFIRM));
    table_go(desk, PLACE_PUZZLES);
    assert_shows(desk, points.text);
    char *status = save_write_status(&desk->saved, desk->today);
    ck_assert_int_eq(atoi(strchr(strstr(status, "\"puzzle_rating\""), ':') + 1), atoi(points.text));
    free(status);
    table_close(desk);
}

TEST(a_puzzle_that_cannot_be_judged_says_why_costs_nothing_and_can_be_tried_again)
{
    table *desk = table_with(NF_ULTIMATE);
    open_puzzle(desk, action_of(ACTION_DAILY_PUZZLE));
    const coach_puzzle posed = puzzle_get(NF_ULTIMATE, puzzle_on_board(desk));
    table_click_square(desk, posed.solution);
    table_fail(desk, NF_NO_MEMORY);
    ck_assert(!desk->asked && saved_rating(desk).games == 0);
    assert_shows(desk, "memory");
    table_press(desk, action_of(PUZZLE_TRY_AGAIN));
    table_click_square(desk, posed.solution);
    ck_assert(desk->asked && desk->request.kind == JOB_ATTEMPT);
    table_close(desk);
}

TEST(a_mistake_that_cannot_be_prepared_says_why_and_can_be_tried_again)
{
    table *desk = table_with(NF_CLASSIC);
    const nf_position missed = position_after(NF_CLASSIC, "a1 a2 b1 b2");
    progress_add_own(&desk->saved.progress, &missed, move_named(NF_CLASSIC, "c3"));
    table_restart(desk);
    table_go(desk, PLACE_PUZZLES);
    table_press(desk, own_puzzles());
    table_fail(desk, NF_NO_MEMORY);
    assert_shows(desk, "memory");
    table_press(desk, action_of(PUZZLE_TRY_AGAIN));
    table_settle(desk);
    assert_shows(desk, "win in 1 move");
    table_close(desk);
}
