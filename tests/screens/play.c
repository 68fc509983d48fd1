/* The panel beside a game, its sheet and menu, and the end of the game. */
#include "app/games.h"
#include "app/table.h"

TEST(a_click_on_a_move_looks_back_without_undoing_and_the_reply_waits)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1 c3");
    table_press(desk, action_with(ACTION_GO_TO, 1));
    table_settle(desk);
    assert_moves(desk, "b2");
    ck_assert_int_eq(profile_game(&desk->saved)->shown, 3);
    ck_assert(!table_offers(desk, action_of(ACTION_HINT)));
    table_click(desk, "c1");
    assert_moves(desk, "b2 a1 c3");
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 4);
    table_close(desk);
}

TEST(a_long_list_of_moves_follows_the_game_and_scrolls_by_the_wheel)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, MIDDLE_GAME);
    ck_assert(table_offers(desk, action_with(ACTION_GO_TO, 30)));
    ck_assert(!table_offers(desk, action_with(ACTION_GO_TO, 1)));
    table_point(desk, EVENT_POINTER_MOVE, rect_centre(table_frame(desk)->list), false);
    table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = -20});
    table_press(desk, action_with(ACTION_GO_TO, 1));
    assert_moves(desk, "e5");
    table_close(desk);
}

TEST_EACH(the_list_of_moves_is_dragged_by_its_bar_or_by_a_finger, 2)
{
    const bool by_finger = _i == 1;
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, MIDDLE_GAME);
    const rect list = table_frame(desk)->list;
    const int32_t x = by_finger ? rect_centre(list).x : rect_right(list) - 1;
    const point ends[] = {{x, rect_bottom(list) - 1}, {x, list.y}};
    table_point(desk, EVENT_POINTER_DOWN, ends[by_finger], by_finger);
    table_point(desk, EVENT_POINTER_MOVE, ends[!by_finger], by_finger);
    table_point(desk, EVENT_POINTER_UP, ends[!by_finger], by_finger);
    ck_assert(table_offers(desk, action_with(ACTION_GO_TO, 1)));
    assert_moves(desk, MIDDLE_GAME);
    table_close(desk);
}

TEST(no_board_stays_lit_after_resigning)
{
    table *desk = table_open(1);
    table_shortcut(desk, '2');
    table_set(desk, SETTING_THEME, THEME_HIGH_CONTRAST);
    table_play(desk, "e5 d5");
    ck_assert_uint_gt(table_count_ink(desk, INK_PLAIN_PLAYABLE), 1);
    table_more(desk, action_of(PLAY_RESIGN));
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert_uint_le(table_count_ink(desk, INK_PLAIN_PLAYABLE), 1); /* in the small picture */
    table_close(desk);
}

TEST(the_topics_of_help_stay_in_sight_as_it_scrolls)
{
    table *desk = table_open(1);
    table_key(desk, KEY_F1);
    table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = 20});
    ck_assert_int_gt(table_view(desk)->scroll, 0);
    const control *topic = frame_control_for(table_frame(desk), action_with(HELP_TOPIC, 1));
    ck_assert(topic != NULL && !rect_is_empty(topic->visible));
    table_close(desk);
}

TEST(resigning_asks_first_and_is_a_loss)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_more(desk, action_of(PLAY_RESIGN));
    table_key(desk, KEY_ESCAPE);
    assert_shows(desk, "Your move.");
    table_more(desk, action_of(PLAY_RESIGN));
    table_press(desk, action_of(DIALOG_CONFIRM));
    assert_shows(desk, "Not this time.");
    assert_heard(desk, "\nWhite wins.\n");
    ck_assert_int_eq(desk->saved.variants[NF_CLASSIC].record.rows[NF_EASY].lost, 1);
    ck_assert_int_eq(desk->kept_count, 1);
    table_close(desk);
}

TEST_EACH(a_sound_fits_the_result_and_then_the_program_is_idle, 3)
{
    static const char *const games[] = {CLASSIC_WIN, CLASSIC_LOSS, CLASSIC_DRAW};
    static const sound_id sounds[] = {SOUND_WIN, SOUND_LOSS, SOUND_DRAW};
    table *desk = table_open(1);
    table_play(desk, games[_i]);
    ck_assert_int_eq(desk->last_sound, sounds[_i]);
    table_settle(desk);
    ck_assert(!desk->asked && app_next_wake(desk->app) == NEVER);
    table_close(desk);
}

TEST(the_result_leads_to_its_key_moment_and_the_review_is_not_done_again)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_LOSS);
    table_settle(desk);
    assert_shows(desk, "The key moment");
    table_press(desk, action_of(ACTION_REVIEW));
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    assert_on_top(desk, review_screen);
    assert_moves(desk, "a1 a2 b1 b2 c3");
    assert_shows(desk, "1 square would have won.");
    ck_assert(!desk->asked);
    table_close(desk);
}

TEST(a_game_can_be_saved_as_a_file)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_more(desk, action_of(ACTION_SAVE_GAME));
    ck_assert_ptr_nonnull(strstr(desk->game_file, "1. b2 a1"));
    table_play(desk, "c3");
    table_shortcut(desk, 's');
    ck_assert_ptr_nonnull(strstr(desk->game_file, "2. c3"));
    table_close(desk);
}

TEST(a_click_beside_a_sheet_closes_it_and_plays_nothing)
{
    table *desk = table_open(1);
    const point square = table_centre_of(desk, 6);
    table_press(desk, action_of(ACTION_MORE));
    desk->now += 1000;
    table_click_at(desk, square, false);
    table_click_at(desk, square, false);
    assert_on_top(desk, play_screen);
    assert_moves(desk, "");
    table_close(desk);
}

TEST_EACH(a_sheet_comes_in_within_200_ms_or_at_once_with_reduced_motion, 2)
{
    table *desk = table_open(1);
    desk->saved.settings[SETTING_REDUCED_MOTION] = _i;
    table_restart(desk);
    table_press(desk, action_with(PLAY_OPPONENT, WHITE));
    ck_assert_int_eq(table_frame(desk)->moving, !_i);
    ck_assert(table_offers(desk, action_with(OPPONENTS_LEVEL, NF_HARD)));
    table_wait(desk, 199);
    ck_assert(!table_frame(desk)->moving);
    table_close(desk);
}

TEST(the_pointer_is_a_hand_over_what_can_be_clicked_and_an_icon_has_a_tooltip)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    for (nf_move square = 0; square < 2; square++) {
        table_point(desk, EVENT_POINTER_MOVE, table_centre_of(desk, square), false);
        ck_assert_int_eq(app_get_wishes(desk->app).hand_pointer, square == 1);
    }
    table_shortcut(desk, 'r');
    const control *cross = frame_control_for(table_frame(desk), action_of(ACTION_BACK));
    table_point(desk, EVENT_POINTER_MOVE, rect_centre(cross->area), false);
    ck_assert(app_get_wishes(desk->app).hand_pointer);
    assert_shows(desk, "Close · Esc");
    table_close(desk);
}

TEST(a_hint_goes_when_the_game_is_resigned)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_shortcut(desk, 'h');
    table_answer(desk);
    ck_assert_int_ne(table_view(desk)->marks.hint.move, NF_NO_MOVE);
    table_more(desk, action_of(PLAY_RESIGN));
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert(table_view(desk)->marks.hint.move == NF_NO_MOVE &&
              !app_board(desk->app).awaits_person);
    table_close(desk);
}

TEST(home_looks_back_to_the_start_and_end_returns)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_key(desk, KEY_HOME);
    assert_moves(desk, "");
    assert_shows(desk, "This is the start of the game.");
    ck_assert_uint_eq(profile_game(table_player(desk))->shown, 2);
    table_key(desk, KEY_END);
    assert_moves(desk, "b2 a1");
    table_close(desk);
}
