/* Lessons, sets of puzzles and first wins each end in something to do next. */
#include "app/games.h"
#include "app/returning.h"
#include "coach/lesson.h"

TEST_EACH(every_lesson_after_the_rules_ends_in_a_set_of_its_puzzles, GAME_COUNT)
{
    table *desk = table_open(1);
    table_shortcut(desk, '1' + _i);
    for (uint32_t index = lesson_count_rules(_i); index < lesson_count(_i); index++) {
        table_go(desk, PLACE_LEARN);
        table_press(desk, action_with(ACTION_LESSON, (int32_t)index));
        finish_lesson(desk);
        const action onward = table_frame(desk)->next_action;
        table_press(desk, onward);
        assert_shows(desk, "1 of 5");
        ck_assert(!table_shows(desk, "Mixed"));
        ck_assert(puzzle_label_of(_i, puzzle_on_board(desk)).motifs & onward.value);
    }
    table_close(desk);
}

TEST(a_set_names_its_theme_counts_first_tries_and_ends)
{
    table *desk = table_open(1);
    open_puzzle(desk, puzzles_of(desk, MOTIF_TWO_WAYS));
    table_press(desk, action_with(ACTION_CONTINUE, 1));
    assert_shows(desk, "Two ways to win 2 of 5");
    table_press(desk, action_of(ACTION_HINT));
    for (int place = 1; place < 5; place++) {
        solve_puzzle(desk);
        table_press(desk, action_of(ACTION_CONTINUE));
    }
    assert_shows(desk, "3 of 5 at the first try");
    table_press(desk, action_of(ACTION_CONTINUE));
    assert_shows(desk, "Two ways to win 1 of 5");
    table_close(desk);
}

TEST(an_own_mistake_names_its_game_and_marks_the_move)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_LOSS);
    table_settle(desk);
    desk->today++;
    open_puzzle(desk, own_puzzles());
    const board_scene scene = app_board(desk->app);
    assert_shows(desk, "Against Easy (Yesterday) you played c3.");
    ck_assert(marks_have(&scene.chalk, table_square(desk, "c3")));
    table_close(desk);
}

TEST(only_the_first_win_against_a_level_is_marked_and_it_offers_the_next)
{
    table *desk = table_open(1);
    for (int round = 0; round < 2; round++) {
        table_shortcut(desk, 'n');
        table_play(desk, CLASSIC_WIN);
        ck_assert(table_shows(desk, "your first win") == (round == 0));
        ck_assert(table_offers(desk, action_with(ACTION_CHOOSE_LEVEL, NF_MEDIUM)) == (round == 0));
    }
    table_go(desk, PLACE_PROGRESS);
    assert_shows(desk, "Easy 2 won");
    ck_assert(!table_shows(desk, "Medium"));
    table_close(desk);
}
