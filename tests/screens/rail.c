/* Finding one's way. */
#include "app/games.h"
#include "app/table.h"

TEST_EACH(from_play_each_common_wish_is_two_clicks_away, 6)
{
    static const struct {
        action first;
        action second;
        const screen *reached;
    } ways[] = {
        {{PLAY_OPPONENT, WHITE, 0}, {OPPONENTS_LEVEL, NF_HARD, 0}, &play_screen},
        {{PLAY_OPPONENT, WHITE, 0}, {OPPONENTS_FRIEND, 0, 0}, &opponents_screen},
        {{ACTION_CHOOSE_GAME, NF_ULTIMATE, 0}, {ACTION_OPEN, PLACE_WATCH, 0}, &watch_screen},
        {{ACTION_MORE, 0, 0}, {ACTION_REVIEW, 0, 0}, &review_screen},
        {{ACTION_OPEN, PLACE_PUZZLES, 0}, {ACTION_DAILY_PUZZLE, 0, 0}, &puzzle_screen},
        {{ACTION_OPEN, PLACE_LEARN, 0}, {ACTION_LESSON, 0, 1}, &lesson_screen},
    };
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_press(desk, ways[_i].first);
    ck_assert(!rect_is_empty(frame_control_for(table_frame(desk), ways[_i].second)->visible));
    table_press(desk, ways[_i].second);
    assert_on_top(desk, *ways[_i].reached);
    table_close(desk);
}

TEST(each_place_is_as_it_was_left_and_a_second_click_leads_to_its_start)
{
    table *desk = table_open(1);
    table_paste(desk, "a1 b2");
    table_go(desk, PLACE_LEARN);
    table_press(desk, action_with(ACTION_LESSON, 1));
    table_go(desk, PLACE_HELP);
    table_press(desk, action_with(HELP_TOPIC, TOPIC_COMPUTER));
    table_key(desk, KEY_END);
    const int32_t scroll = table_view(desk)->scroll;
    ck_assert_int_gt(scroll, 0);
    table_go(desk, PLACE_WATCH);
    table_go(desk, PLACE_PLAY);
    assert_moves(desk, "a1 b2");
    table_go(desk, PLACE_HELP);
    ck_assert_int_eq(table_view(desk)->scroll, scroll);
    table_go(desk, PLACE_LEARN);
    assert_shows(desk, "Lesson 2");
    table_go(desk, PLACE_LEARN);
    assert_on_top(desk, learn_screen);
    table_close(desk);
}

TEST(settings_fits_the_default_window)
{
    table *desk = table_open(1);
    table_go(desk, PLACE_SETTINGS);
    ck_assert_int_eq(table_frame(desk)->scroll_limit, 0);
    table_close(desk);
}
