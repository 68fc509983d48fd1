/* The rating and Even match, as the window shows them. */
#include "app/games.h"
#include "app/table.h"

static table *at_ultimate(nf_level level)
{
    table *desk = table_open(1);
    desk->nodes = 200;
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_press(desk, action_of(PLAY_DECLINE_LESSON));
    table_set_level(desk, LEVEL_OF_COMPUTER, level);
    return desk;
}

static void resign(table *desk)
{
    table_more(desk, action_of(PLAY_RESIGN));
    table_press(desk, action_of(DIALOG_CONFIRM));
}

TEST(even_match_is_asked_to_play_at_the_players_rating_which_then_moves)
{
    table *desk = at_ultimate(LEVEL_EVEN);
    assert_shows(desk, "Rating 800");
    assert_shows(desk, "Provisional rating 800");
    assert_shows(desk, "Rated game");
    table_click(desk, "e5");
    ck_assert(desk->request.level == LEVEL_EVEN && desk->request.rating == FIRST_RATING);
    table_settle(desk);
    resign(desk);
    table_restart(desk);
    assert_shows(desk, "You resigned, so Even match wins");
    assert_shows(desk, "566");
    assert_shows(desk, "A new rating moves fast");
    assert_shows(desk, "-234");
    table_shortcut(desk, 'n');
    table_click(desk, "e5");
    ck_assert_uint_eq(desk->request.rating, 566);
    table_close(desk);
}

TEST(classic_has_no_rating_and_no_even_match)
{
    table *desk = table_open(1);
    ck_assert(!table_shows(desk, "Rat") && !table_shows(desk, "rating"));
    table_press(desk, action_with(PLAY_OPPONENT, WHITE));
    ck_assert(!table_shows(desk, "Even match") && !table_shows(desk, "400"));
    table_close(desk);
}

TEST_EACH(the_panel_and_the_result_say_what_kept_a_game_from_being_rated, 4)
{
    static const char *const reasons[] = {"you took a hint", "you took a move back",
                                          "you opened the review", "the level changed"};
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, "e5 d5 a5 c5");
    if (_i == 3) {
        table_set_level(desk, LEVEL_OF_COMPUTER, NF_EASY);
        assert_shows(desk, "Counts against Easy");
        assert_shows(desk, "Not rated once Easy moves");
        table_play(desk, "i5 h6");
        assert_shows(desk, "Counts against Easy");
    } else {
        table_shortcut(desk, "hzr"[_i]);
        table_settle(desk);
        table_key(desk, KEY_ESCAPE);
    }
    table_restart(desk);
    assert_shows(desk, reasons[_i]);
    resign(desk);
    assert_shows(desk, reasons[_i]);
    ck_assert_uint_eq(table_player(desk)->rating.latest.games, 0);
    table_close(desk);
}

TEST(a_new_game_warns_that_the_last_one_is_about_to_be_lost)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, MIDDLE_GAME);
    table_shortcut(desk, 'n');
    table_restart(desk);
    assert_shows(desk, "You left a rated game");
    table_click(desk, "e5");
    ck_assert(!table_shows(desk, "You left a rated game"));
    ck_assert_uint_lt(desk->saved.rating.latest.points, FIRST_RATING);
    table_close(desk);
}

TEST(the_first_undo_after_the_end_says_not_counted_and_nothing_of_a_rating)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, WHOLE_ULTIMATE);
    table_shortcut(desk, 'z');
    assert_shows(desk, "Not counted");
    ck_assert(!table_shows(desk, "Rated game") && !table_shows(desk, "Not rated"));
    table_close(desk);
}

TEST(a_code_that_would_replace_the_rating_says_so)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, WHOLE_ULTIMATE);
    profile sender = desk->saved;
    sender.rating = (rating_history){{1234, 200, 2}, .trail = {800, 1000}};
    transfer_code code;
    code_write(&sender, &code);
    table_paste(desk, code.text);
    assert_shows(desk, "Your rating: 1234 (in place of");
    table_close(desk);
}

TEST(another_level_after_the_end_starts_a_game_and_the_old_result_keeps_its_own_figures)
{
    table *desk = table_open(1);
    table_play(desk, "a1 b1 a2 b2 a3");
    table_set_level(desk, LEVEL_OF_COMPUTER, NF_EASY);
    assert_moves(desk, "a1 b1 a2 b2 a3");
    table_set_level(desk, LEVEL_OF_COMPUTER, NF_HARD);
    assert_moves(desk, "");
    assert_shows(desk, "First game against Hard");
    assert_shows(desk, "Streak 1");
    table_shortcut(desk, 'z');
    assert_shows(desk, "You beat Easy");
    assert_shows(desk, "1 Won");
    table_close(desk);
}

TEST(a_game_that_is_left_for_another_opponent_is_said_to_be_kept)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, "e5 d5");
    table_press(desk, action_with(PLAY_OPPONENT, WHITE));
    table_press(desk, action_of(OPPONENTS_FRIEND));
    assert_shows(desk, "Your game against Medium is kept");
    table_play(desk, "a1");
    table_press(desk, action_with(PLAY_OPPONENT, RED));
    table_press(desk, action_with(OPPONENTS_LEVEL, NF_MEDIUM));
    assert_shows(desk, "Your game with a friend is kept");
    assert_shows(desk, "Rated game");
    assert_moves(desk, "e5 d5");
    table_close(desk);
}
