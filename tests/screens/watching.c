/* The computer against itself. */
#include "app/games.h"
#include "app/table.h"

static table *start_watching(nf_game kind)
{
    table *desk = table_open(1);
    table_choose(desk, kind, OPPONENT_WATCH);
    return desk;
}

TEST(hard_plays_medium_at_first_on_one_thread)
{
    table *desk = start_watching(NF_ULTIMATE);
    ck_assert(desk->request.level == NF_HARD && desk->request.one_thread);
    table_play(desk, "e5");
    ck_assert(desk->request.level == NF_MEDIUM && desk->request.one_thread);
    table_close(desk);
}

TEST_EACH(a_move_comes_at_the_chosen_speed, 3)
{
    static const int32_t paces[] = {[SPEED_SLOW] = 2000, [SPEED_NORMAL] = 1000, [SPEED_FAST] = 350};
    table *desk = start_watching(NF_CLASSIC);
    table_set(desk, SETTING_WATCH_SPEED, _i);
    table_wait(desk, 3000);
    ck_assert(desk->asked); /* a speed never shortens a search */
    table_reply(desk, "b2");
    table_reply(desk, "a1");
    table_wait(desk, paces[_i] - 1);
    assert_moves(desk, "b2");
    table_wait(desk, 1);
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST(a_result_stays_four_seconds_and_after_its_recap_the_other_side_starts)
{
    table *desk = start_watching(NF_CLASSIC);
    table_play(desk, CLASSIC_WIN);
    table_wait(desk, (int32_t)(table_view(desk)->marks.moved_at + 3999 - desk->now));
    assert_shows(desk, "Red wins.");
    assert_shows(desk, "1 win Hard");
    assert_moves(desk, CLASSIC_WIN);
    while (desk->asked) {
        table_answer(desk);
    }
    table_wait(desk, 60000);
    assert_heard(desk, "The turning point");
    assert_moves(desk, "");
    table_play(desk, "c2");
    assert_heard(desk, "White plays c2.");
    ck_assert(record_is_blank(&profile_variant(table_player(desk))->record));

    table_set_level(desk, LEVEL_OF_WHITE, NF_EASY);
    assert_shows(desk, "0 wins Hard");
    table_close(desk);
}

TEST(a_step_back_pauses_first)
{
    table *desk = start_watching(NF_CLASSIC);
    table_play(desk, "b2 a1");
    table_press(desk, action_of(ACTION_UNDO));
    table_wait(desk, 10000);
    assert_moves(desk, "b2");
    assert_shows(desk, "Paused.");
    table_settle(desk);
    assert_moves(desk, "b2");

    table_press(desk, action_of(ACTION_REDO));
    assert_moves(desk, "b2 a1");
    table_press(desk, action_of(ACTION_REDO));
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 3);
    table_close(desk);
}

TEST(watching_goes_on_after_a_restart)
{
    table *desk = start_watching(NF_ULTIMATE);
    table_play(desk, "e5 d4");
    table_restart(desk);
    ck_assert(desk->asked);
    assert_moves(desk, "e5 d4");
    table_close(desk);
}

TEST(the_screen_saver_is_held_off_only_in_full_screen)
{
    table *desk = start_watching(NF_CLASSIC);
    ck_assert(!app_get_wishes(desk->app).keep_awake);
    table_key(desk, KEY_F11);
    ck_assert(app_get_wishes(desk->app).keep_awake);
    table_press(desk, action_of(WATCH_PAUSE));
    ck_assert(!app_get_wishes(desk->app).keep_awake);
    table_close(desk);
}

TEST(taking_over_gives_the_side_to_move_in_practice_and_touches_nothing_else)
{
    table *desk = table_open(1);
    table_play(desk, "c3 b2");
    table_choose(desk, NF_CLASSIC, OPPONENT_WATCH);
    table_play(desk, "a1 a2 b1 b2");
    table_press(desk, action_of(WATCH_TAKE_OVER));
    assert_shows(desk, "Your move.");
    assert_shows(desk, "Not counted");
    table_play(desk, "c1");
    ck_assert(record_is_blank(&profile_variant(table_player(desk))->record));
    table_press(desk, action_of(PLAY_LEAVE_PRACTICE));
    assert_moves(desk, "c3 b2");
    table_close(desk);
}

TEST(the_commentary_is_worked_out_only_while_a_move_waits_and_never_holds_it_up)
{
    table *desk = start_watching(NF_ULTIMATE);
    table_play(desk, "e5");
    ck_assert_int_eq(desk->request.kind, JOB_MOVE);
    const instant moved_at = table_view(desk)->marks.moved_at;
    table_reply(desk, "d4");
    ck_assert(desk->asked && desk->request.kind == JOB_ANALYSIS && desk->request.one_thread);
    table_wait(desk, (int32_t)(moved_at + 1000 - desk->now));
    assert_moves(desk, "e5 d4");
    ck_assert(desk->asked && desk->request.kind == JOB_MOVE);
    table_close(desk);
}

TEST(a_second_click_on_take_over_starts_no_new_game)
{
    table *desk = start_watching(NF_CLASSIC);
    table_play(desk, "a1 a2 b1 b2");
    const point spot =
        rect_centre(frame_control_for(table_frame(desk), action_of(WATCH_TAKE_OVER))->area);
    for (int click = 0; click < 2; click++) {
        table_click_at(desk, spot, false);
        table_wait(desk, 1000);
    }
    assert_moves(desk, "a1 a2 b1 b2");
    table_close(desk);
}
