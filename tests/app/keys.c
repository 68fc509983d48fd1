/* Playing without a mouse. */
#include "app/table.h"

static void type(table *desk, const char *text)
{
    for (; *text != '\0'; text++) {
        table_key(desk, *text);
    }
}

TEST(typed_moves_are_played_and_spaces_between_them_play_nothing)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    type(desk, "e5 d4 b2 f6 h8");
    assert_moves(desk, "e5 d4 b2 f6 h8");
    type(desk, "z3");
    assert_shows(desk, "This board has no square z3.");
    table_close(desk);
}

TEST(arrows_move_a_cursor_that_stops_at_the_edge_and_enter_plays)
{
    table *desk = table_open(1);
    table_key(desk, KEY_LEFT);
    table_key(desk, KEY_LEFT);
    table_key(desk, KEY_DOWN);
    table_key(desk, KEY_ENTER);
    assert_moves(desk, "a3");
    table_close(desk);
}

TEST(the_cursor_follows_to_the_target_board)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_key(desk, KEY_UP);
    table_key(desk, KEY_ENTER);
    table_key(desk, ' ');
    assert_moves(desk, "e4 e2");
    table_close(desk);
}

TEST(tab_reaches_every_control_that_can_be_used)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    for (size_t index = 0; index < table_frame(desk)->control_count; index++) {
        const control item = table_frame(desk)->controls[index];
        if (item.enabled) {
            table_key(desk, KEY_TAB);
            ck_assert(action_equal(table_view(desk)->focused, item.action));
        }
    }
    table_key(desk, KEY_ENTER);
    assert_shows(desk, "Copy position");
    table_close(desk);
}

TEST(each_shortcut_does_what_help_says)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_shortcut(desk, 'z');
    assert_moves(desk, "");
    table_send(desk, (event){.kind = EVENT_KEY, .key = {'z', .control = true, .shift = true}});
    assert_moves(desk, "b2 a1");
    table_key(desk, '?');
    ck_assert(desk->asked && desk->request.kind == JOB_HINT);
    table_shortcut(desk, '2');
    ck_assert_int_eq(table_player(desk)->kind, NF_ULTIMATE);
    table_shortcut(desk, '1');
    table_shortcut(desk, ',');
    assert_on_top(desk, settings_screen);
    table_key(desk, KEY_F1);
    assert_on_top(desk, help_screen);
    table_key(desk, KEY_F11);
    table_key(desk, KEY_ESCAPE);
    assert_on_top(desk, settings_screen);
    table_key(desk, KEY_ESCAPE);
    ck_assert(app_top(desk->app) == &play_screen && app_get_wishes(desk->app).full_screen);
    table_key(desk, KEY_ESCAPE);
    ck_assert(!app_get_wishes(desk->app).full_screen);
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST_EACH(no_key_reaches_a_screen_that_is_covered, 2)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    OWNED profile before = copy_of(table_player(desk));
    if (_i == 1) {
        table_shortcut(desk, 'r');
    }
    table_key(desk, KEY_F1);
    for (const char *letter = "zynhr"; *letter != '\0'; letter++) {
        table_shortcut(desk, *letter);
    }
    type(desk, "c3?");
    assert_on_top(desk, help_screen);
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "b2 a1");
    ck_assert(table_still_has(desk, &before));
    table_close(desk);
}

TEST(a_question_holds_off_the_keys_that_lead_elsewhere)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_more(desk, action_of(PLAY_RESIGN));
    table_shortcut(desk, '2');
    table_key(desk, KEY_F1);
    table_key(desk, KEY_ENTER);
    assert_on_top(desk, dialog_screen);
    ck_assert_int_eq(table_player(desk)->kind, NF_CLASSIC);
    table_close(desk);
}

static void assert_key_name(table *desk, action wanted, const char *expected)
{
    const sentence name = app_key_for(desk->app, wanted);
    ck_assert_str_eq(name.text, expected);
}

TEST(every_key_that_is_shown_has_a_name)
{
    table *desk = table_open(1);
    assert_key_name(desk, action_of(ACTION_FULL_SCREEN), "F11");
    assert_key_name(desk, (action){ACTION_SWITCH, 0, SETTING_SPEECH}, "F2");
    assert_key_name(desk, action_of(ACTION_READ_SCREEN), "R");
    assert_key_name(desk, action_of(ACTION_QUIT), "Ctrl+Q");
    table_play(desk, "b2 a1");
    table_shortcut(desk, 'r');
    table_shortcut(desk, 'r');
    assert_key_name(desk, action_with(REVIEW_NEXT_FAULT, -1), "Up arrow");
    assert_key_name(desk, action_with(REVIEW_NEXT_FAULT, 1), "Down arrow");
    table_close(desk);
}
