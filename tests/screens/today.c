/* The plan beside an empty board. */
#include "app/games.h"
#include "app/returning.h"

static void press_lit(table *desk)
{
    table_press(desk, table_frame(desk)->next_action);
}

TEST_EACH(a_newcomer_gets_the_rules_and_nothing_else_and_they_end_in_a_game, GAME_COUNT)
{
    table *desk = table_open(1);
    table_press(desk, action_with(ACTION_CHOOSE_GAME, _i));
    ck_assert(!table_shows(desk, "Today"));
    press_lit(desk);
    assert_shows(desk, "The rules");
    finish_lesson(desk);
    assert_shows(desk, "You know the rules");
    ck_assert_int_eq(progress_count_done(&desk->saved.progress, _i, EXERCISE_LESSON),
                     _i == NF_ULTIMATE ? 3 : 1);
    press_lit(desk);
    assert_on_top(desk, play_screen);
    assert_shows(desk, "Your move.");
    assert_shows(desk, "Beat Beginner");
    table_close(desk);
}

TEST(whoever_knows_the_rules_is_not_asked_again)
{
    table *desk = table_open(1);
    table_shortcut(desk, '2');
    table_press(desk, action_of(PLAY_DECLINE_LESSON));
    table_restart(desk);
    ck_assert(!table_shows(desk, "New to Ultimate?"));
    assert_shows(desk, "Today's puzzle");
    table_close(desk);
}

TEST(today_goes_at_the_first_move)
{
    table *desk = table_open(1);
    come_back(desk);
    assert_shows(desk, "4 days in a row");
    table_click(desk, "e5");
    ck_assert(!table_shows(desk, "Today"));
    table_close(desk);
}

TEST(each_task_is_one_click_and_is_ticked_until_tomorrow)
{
    table *desk = table_open(1);
    come_back(desk);
    table_press(desk, action_of(ACTION_DAILY_PUZZLE));
    solve_puzzle(desk);
    press_lit(desk);
    assert_shows(desk, "Solved. Another comes tomorrow");

    table_press(desk, action_with(ACTION_OWN_MISTAKES, 3));
    for (int place = 0; place < 3; place++) {
        table_settle(desk);
        solve_puzzle(desk);
        press_lit(desk);
    }
    assert_shows(desk, "3 of 3 at the first try");
    press_lit(desk);

    table_press(desk, action_with(PLAY_CHALLENGE, NF_MEDIUM));
    assert_shows(desk, "Medium is ready.");
    table_set(desk, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER);
    desk->nodes = 300;
    table_play(desk, WHOLE_ULTIMATE);
    press_lit(desk);
    table_restart(desk);
    assert_shows(desk, "Three of your own mistakes Done for today");
    assert_shows(desk, "Beat Medium You did it.");

    desk->today++;
    table_restart(desk);
    assert_shows(desk, "Find the move that you missed");
    ck_assert(table_offers(desk, action_of(ACTION_DAILY_PUZZLE)) &&
              table_offers(desk, action_with(PLAY_CHALLENGE, NF_HARD)));
    table_close(desk);
}

TEST(a_rated_player_is_offered_the_highest_level_that_is_close)
{
    table *desk = table_open(1);
    desk->saved.rating.latest = (rating){1040, LEAST_DEVIATION, 1, 0};
    desk->saved.rating.trail[0] = FIRST_RATING;
    desk->saved.progress.lesson_offered = true;
    desk->saved.kind = NF_ULTIMATE;
    keep_totals(&desk->saved);
    table_restart(desk);
    assert_shows(desk, "Beat Medium You are close: it plays at 1110");
    table_close(desk);
}

TEST(a_level_that_cannot_be_beaten_is_to_be_held)
{
    table *desk = table_open(1);
    desk->saved.variants[NF_CLASSIC].record.rows[NF_HARD].won = 1;
    keep_totals(&desk->saved);
    table_restart(desk);
    table_press(desk, action_with(PLAY_CHALLENGE, NF_EXPERT));
    table_play(desk, CLASSIC_DRAW);
    press_lit(desk);
    assert_shows(desk, "Hold Expert to a draw You did it.");
    table_close(desk);
}

TEST(the_ratings_graph_has_dates_and_a_value_under_the_pointer)
{
    table *desk = table_open(1);
    table_shortcut(desk, '2');
    table_set_level(desk, LEVEL_OF_COMPUTER, LEVEL_EVEN);
    for (int day = 0; day < 2; day++, desk->today += 10) {
        table_shortcut(desk, 'n');
        table_play(desk, WHOLE_ULTIMATE);
    }
    table_go(desk, PLACE_PROGRESS);
    const rect graph = table_frame(desk)->trend;
    const sentence points = words_number(table_player(desk)->rating.trail[1]);
    const sentence tip = WORDS(SAY_SIDE_BY_SIDE, points.text, "2024-10-04");
    assert_shows(desk, "2024-10-14 2024-10-04");
    ck_assert(!table_shows(desk, tip.text));
    table_point(desk, EVENT_POINTER_MOVE, rect_centre(graph), false);
    assert_shows(desk, tip.text);
    table_close(desk);
}
