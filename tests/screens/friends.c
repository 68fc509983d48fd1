/* Two people at one screen: their names, their score, the clock and the guard. */
#include "app/guest.h"
#include "play/profile/people.h"

#define RED_WINS "a1 a2 b1 b2 c1"

static const char *name_of(const table *desk, name_role role)
{
    return table_player(desk)->names[role].text;
}

static table *open_sheet(void)
{
    table *desk = table_open(1);
    table_choose(desk, NF_CLASSIC, OPPONENT_COMPUTER);
    table_open_friends(desk, OPPONENT_FRIEND);
    return desk;
}

static void rename_both(table *desk, const char *red, const char *white)
{
    table_open_friends(desk, OPPONENT_FRIEND);
    table_type(desk, NAME_OF_RED, red);
    table_type(desk, NAME_OF_WHITE, white);
    table_press(desk, action_with(ACTION_BACK, 1));
}

static table *with_a_clock(void)
{
    table *desk = open_sheet();
    table_press(desk, (action){FRIENDS_CLOCK, 180, 2});
    table_key(desk, KEY_ESCAPE);
    return desk;
}

static uint32_t time_left(const table *desk, nf_side side)
{
    return session_time_left(table_view(desk)->session, side);
}

TEST(a_name_is_edited_with_the_usual_keys_an_input_method_and_paste)
{
    table *desk = open_sheet();
    table_type(desk, NAME_OF_RED, "Añb cd");
    table_shortcut(desk, KEY_BACKSPACE);
    table_key(desk, KEY_HOME);
    table_key(desk, KEY_RIGHT);
    table_key(desk, KEY_DELETE);
    ck_assert_str_eq(name_of(desk, NAME_OF_RED), "Ab");
    table_send(desk, (event){.kind = EVENT_COMPOSING, .text = "li"});
    assert_shows(desk, "Alib");
    table_key(desk, KEY_BACKSPACE);
    table_send(desk, (event){.kind = EVENT_TEXT, .text = "李"});
    ck_assert_str_eq(name_of(desk, NAME_OF_RED), "A李b");
    table_send(desk, (event){.kind = EVENT_KEY, .key = {KEY_LEFT, .shift = true}});
    table_shortcut(desk, 'x');
    ck_assert_str_eq(desk->clipboard, "李");
    table_key(desk, KEY_TAB);
    ck_assert(app_get_wishes(desk->app).typing);
    table_paste(desk, "e5\nd4");
    ck_assert_str_eq(name_of(desk, NAME_OF_WHITE), "e5 d4");
    table_key(desk, KEY_ESCAPE);
    ck_assert(!app_get_wishes(desk->app).typing);
    table_restart(desk);
    assert_shows(desk, "Ab to move.");
    table_close(desk);
}

TEST(a_name_ends_at_24_characters_or_63_bytes)
{
    table *desk = open_sheet();
    table_type(desk, NAME_OF_RED, "abcdefghijklmnopqrstuvwxyz");
    ck_assert_str_eq(name_of(desk, NAME_OF_RED), "abcdefghijklmnopqrstuvwx");
    table_type(desk, NAME_OF_RED, "一二三四五六七八九十一二三四五六七八九十一二三");
    ck_assert_str_eq(name_of(desk, NAME_OF_RED), "一二三四五六七八九十一二三四五六七八九十一");
    const person_name tidied = name_from_text(" a \t\u200b b\n");
    ck_assert_str_eq(tidied.text, "a b");
    table_close(desk);
}

TEST(each_pair_has_its_own_score_in_either_order_and_any_case_also_after_a_code)
{
    table *desk = table_open(1);
    table_choose(desk, NF_CLASSIC, OPPONENT_FRIEND);
    const char *const pairs[][2] = {{"", ""}, {"Ñ", "Юг"}, {"юГ", "ñ"}, {"Ñ", "Z"}, {"ñ", "ЮГ"}};
    for (size_t index = 0; index < COUNT_OF(pairs); index++) {
        rename_both(desk, pairs[index][0], pairs[index][1]);
        table_play(desk, RED_WINS);
        table_shortcut(desk, 'n');
    }
    assert_shows(desk, "ñ 2, ЮГ 1");
    table *other = table_open(2);
    table_paste(other, table_code(desk, table_player(desk)));
    table_press(other, action_of(DIALOG_CONFIRM));
    table_restart(other);
    table_choose(other, NF_CLASSIC, OPPONENT_FRIEND);
    assert_shows(other, "ñ 2, ЮГ 1");
    rename_both(other, "", "");
    assert_shows(other, "Red 1, White 0");
    table_close(other);
    table_close(desk);
}

TEST(the_clock_starts_after_both_first_moves_and_adds_its_increment)
{
    table *desk = with_a_clock();
    table_wait(desk, 9000);
    table_play(desk, "a1");
    table_wait(desk, 9000);
    table_key(desk, 'b');
    table_key(desk, '2');
    const instant started = desk->now;
    ck_assert_uint_eq(time_left(desk, NF_SECOND), 180000);
    table_wait(desk, 7000);
    assert_shows(desk, "2:53");
    const instant used = desk->now - started;
    app_perform(desk->app, action_with(ACTION_PLAY, table_square(desk, "c3")));
    ck_assert_int_eq(time_left(desk, NF_FIRST), 182000 - used);
    table_close(desk);
}

TEST(a_move_that_is_taken_back_gives_up_its_increment_and_redo_earns_it_again)
{
    table *desk = with_a_clock();
    table_play(desk, "a1 b2");
    table_wait(desk, 9000);
    const uint32_t before = time_left(desk, NF_FIRST);
    app_perform(desk->app, action_with(ACTION_PLAY, table_square(desk, "c3")));
    app_perform(desk->app, action_of(ACTION_UNDO));
    ck_assert_uint_eq(time_left(desk, NF_FIRST), before);
    app_perform(desk->app, action_of(ACTION_REDO));
    ck_assert_uint_eq(time_left(desk, NF_FIRST), before + 2000);

    /* The first moves earned nothing. */
    for (int32_t undone = 0; undone < 3; undone++) {
        app_perform(desk->app, action_of(ACTION_UNDO));
    }
    ck_assert_uint_eq(time_left(desk, NF_FIRST), before);
    ck_assert_uint_eq(time_left(desk, NF_SECOND), 180000);
    table_close(desk);
}

TEST(taking_moves_back_never_loses_on_time)
{
    table *desk = with_a_clock();
    table_play(desk, "a1 b2 c3 b1");
    table_wait(desk, (int32_t)time_left(desk, NF_FIRST) - 1500);
    app_perform(desk->app, action_of(ACTION_UNDO));
    app_perform(desk->app, action_of(ACTION_UNDO));
    table_wait(desk, 100);
    ck_assert(!game_is_over(table_game(desk)));
    assert_moves(desk, "a1 b2");
    table_close(desk);
}

TEST(running_out_loses_under_a_menu_and_the_last_ten_seconds_are_heard)
{
    table *desk = with_a_clock();
    table_play(desk, "a1 b2");
    table_press(desk, action_of(ACTION_MORE));
    const uint32_t sounds = desk->sounds;
    table_wait(desk, (int32_t)time_left(desk, NF_FIRST) - 1);
    assert_heard(desk, "Ten seconds left.");
    ck_assert_uint_eq(desk->sounds - sounds, 10);
    ck_assert(!game_is_over(table_game(desk)));
    table_wait(desk, 1);
    assert_heard(desk, "Red is out of time.\nWhite wins.");
    table_restart(desk);
    assert_shows(desk, "Red is out of time.");
    ck_assert_uint_eq(profile_score_of_pair(table_player(desk), table_game(desk)).lost, 1);
    table_shortcut(desk, 'z');
    table_play(desk, "c3");
    assert_moves(desk, "a1 b2 c3");
    table_close(desk);
}

TEST_EACH(the_clock_stops_when_paused_minimised_or_off_the_board, 3)
{
    table *desk = with_a_clock();
    table_play(desk, "a1 b2");
    const uint32_t left = time_left(desk, NF_FIRST);
    for (int32_t is_back = 0; is_back <= 1; is_back++) {
        if (_i == 0) {
            app_perform(desk->app, action_of(PLAY_PAUSE));
        } else if (_i == 1) {
            table_send(desk, (event){.kind = is_back ? EVENT_SHOWN : EVENT_HIDDEN});
        } else {
            table_shortcut(desk, is_back ? '1' : '2');
        }
        table_wait(desk, is_back ? 1000 : 200000);
    }
    ck_assert_uint_le(time_left(desk, NF_FIRST), left - 1000);
    ck_assert_uint_ge(time_left(desk, NF_FIRST), left - 1100);
    table_close(desk);
}

TEST(a_restart_gives_back_at_most_three_seconds)
{
    table *desk = with_a_clock();
    table_play(desk, "a1 b2");
    table_wait(desk, 41900);
    const uint32_t left = time_left(desk, NF_FIRST);
    table_restart(desk);
    ck_assert_uint_le(time_left(desk, NF_FIRST), left + 3000);
    table_close(desk);
}

TEST_EACH(the_guard_stands_only_beside_whom_it_was_put, 4)
{
    table *desk = open_sheet();
    table_type(desk, NAME_OF_WHITE, "Child");
    table_press(desk, (action){ACTION_SET, _i, SETTING_FRIEND_GUARD});
    table_key(desk, KEY_ESCAPE);
    table_play(desk, "a1 a2");
    table_settle(desk);
    const bool guards_white = _i == GUARD_BESIDE_WHITE || _i == GUARD_BESIDE_BOTH;
    ck_assert_int_eq(table_offers(desk, action_of(PLAY_TAKE_BACK)), guards_white);
    if (guards_white) {
        table_press(desk, action_of(PLAY_TAKE_BACK));
        assert_shows(desk, "Child to move.");
    }
    table_close(desk);
}

TEST(the_guards_question_comes_into_sight_in_a_panel_that_was_scrolled)
{
    table *desk = open_sheet();
    table_press(desk, (action){ACTION_SET, GUARD_BESIDE_WHITE, SETTING_FRIEND_GUARD});
    table_key(desk, KEY_ESCAPE);
    app_perform(desk->app, (action){ACTION_SET, TEXT_AT_200, SETTING_TEXT_SIZE});
    table_resize(desk, 640, 480, 1);
    table_play(desk, "b2 a1 c3");
    table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = 20});
    ck_assert_int_gt(table_view(desk)->scroll, 0);
    table_click(desk, "b1");
    table_settle(desk);
    ck_assert(table_offers(desk, action_of(PLAY_TAKE_BACK)));
    ck_assert_int_eq(table_view(desk)->scroll, 0);
    table_close(desk);
}

TEST_EACH(nobody_loses_time_while_the_guard_waits_for_an_answer, 2)
{
    table *desk = open_sheet();
    table_press(desk, (action){FRIENDS_CLOCK, 180, 2});
    table_press(desk, (action){ACTION_SET, GUARD_BESIDE_WHITE, SETTING_FRIEND_GUARD});
    table_key(desk, KEY_ESCAPE);
    table_play(desk, "b2 a1 c3 b1");
    table_settle(desk);
    assert_shows(desk, "The clock waits while White decides.");
    const uint32_t left[] = {time_left(desk, NF_FIRST), time_left(desk, NF_SECOND)};
    table_wait(desk, 200000);
    ck_assert_uint_eq(time_left(desk, NF_FIRST), left[NF_FIRST]);
    ck_assert_uint_eq(time_left(desk, NF_SECOND), left[NF_SECOND]);

    table_press(desk, action_of(_i == 0 ? PLAY_KEEP_MOVE : PLAY_TAKE_BACK));
    const nf_side mover = _i == 0 ? NF_FIRST : NF_SECOND;
    table_wait(desk, 5000);
    ck_assert_uint_le(time_left(desk, mover), left[mover] - 4000);
    table_close(desk);
}

TEST(a_clock_is_read_as_minutes_and_seconds)
{
    time_control control;
    ck_assert(time_control_read("0.5+0", &control) && control.seconds == 30);
    ck_assert(time_control_read("5+3", &control) && control.increment == 3);
    ck_assert(time_control_read("none", &control) && control.seconds == 0);
    const char *const wrong[] = {"",     "5",     "5+",    "+3",    "0+3",
                                 "-1+0", "1e2+0", "181+0", "5+181", "1.2.3+0"};
    for (size_t index = 0; index < COUNT_OF(wrong); index++) {
        ck_assert_msg(!time_control_read(wrong[index], &control), "%s", wrong[index]);
    }
}
