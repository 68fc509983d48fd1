/* The rating and Even match, as the window shows them. */
#include "app/games.h"
#include "app/table.h"
#include "play/profile/rated.h"

static table *at_ultimate(nf_level level)
{
    table *desk = table_open(1);
    desk->nodes = 200;
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_press(desk, action_of(PLAY_DECLINE_LESSON));
    table_set_level(desk, LEVEL_OF_COMPUTER, level);
    return desk;
}

#define EIGHT_MOVES "e5 d5 a5 c5 i5 h6 e9 e7"
#define TEN_MOVES EIGHT_MOVES " e1 e3"

static const action CASUAL = {ACTION_SET, SWITCHED_OFF, SETTING_RATED};
static const action RATED = {ACTION_SET, SWITCHED_ON, SETTING_RATED};

static table *in_a_rated_game(const char *moves)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_press(desk, RATED);
    table_play(desk, moves);
    ck_assert_int_eq(profile_game(table_player(desk))->mode, GAME_RATED);
    return desk;
}

TEST(even_match_is_asked_to_play_at_the_players_rating_which_then_moves)
{
    table *desk = at_ultimate(LEVEL_EVEN);
    assert_shows(desk, "Rating 800");
    assert_shows(desk, "Provisional rating 800");
    ck_assert(rated_game(table_player(desk)));
    table_click(desk, "e5");
    ck_assert(desk->request.level == LEVEL_EVEN && desk->request.rating == FIRST_RATING);
    table_play(desk, &TEN_MOVES[3]);
    table_more(desk, action_of(PLAY_RESIGN));
    assert_shows(desk, "Your rating goes from 800 to 625.");
    table_press(desk, action_of(DIALOG_CONFIRM));
    table_frame(desk);
    assert_heard(desk, "Your rating is now 625, down 175.");
    table_restart(desk);
    assert_shows(desk, "You resigned, so Even match wins");
    assert_shows(desk, "625");
    assert_shows(desk, "A new rating moves fast");
    assert_shows(desk, "-175");
    table_shortcut(desk, 'n');
    table_click(desk, "e5");
    ck_assert_uint_eq(desk->request.rating, 625);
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

enum { WAYS_OUT = 7 };

static void ask_for_a_way_out(table *desk, int way)
{
    if (way < 4) {
        table_shortcut(desk, "hzrn"[way]);
    } else if (way == 4) {
        table_press(desk, CASUAL);
    } else if (way == 5) {
        table_press(desk, action_with(PLAY_OPPONENT, WHITE));
        table_press(desk, action_with(OPPONENTS_LEVEL, NF_EASY));
    } else {
        table_more(desk, action_of(PLAY_SET_UP));
        table_press(desk, action_of(ACTION_CONTINUE));
    }
}

static bool has_taken_the_way_out(table *desk, int way)
{
    const bool taken[WAYS_OUT] = {table_view(desk)->marks.hint_wanted,
                                  table_game(desk)->shown < table_game(desk)->length,
                                  app_top(desk->app) == &review_screen,
                                  table_game(desk)->length == 0,
                                  table_player(desk)->settings[SETTING_RATED] == SWITCHED_OFF,
                                  game_rival(profile_game(table_player(desk))).level == NF_EASY,
                                  app_top(desk->app) == &analysis_screen};
    return taken[way];
}

TEST_EACH(in_a_rated_game_help_and_leaving_ask_first_and_cost_what_was_said, 2 * WAYS_OUT)
{
    const bool is_late = _i % 2 == 1;
    table *desk = in_a_rated_game(is_late ? TEN_MOVES : EIGHT_MOVES);
    OWNED profile before = copy_of(table_player(desk));
    ask_for_a_way_out(desk, _i / 2);
    const char *cost = is_late ? "and go from 800 to 732." : "costs you nothing";
    assert_shows(desk, cost);
    assert_heard(desk, cost);
    table_key(desk, KEY_ESCAPE);
    ck_assert(table_still_has(desk, &before) && !has_taken_the_way_out(desk, _i / 2));

    ask_for_a_way_out(desk, _i / 2);
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert(has_taken_the_way_out(desk, _i / 2));
    table_restart(desk);
    ck_assert_uint_eq(table_player(desk)->rating.latest.points, is_late ? 732 : 800);
    ck_assert(record_is_blank(&profile_variant(table_player(desk))->record));
    table_close(desk);
}

TEST_EACH(a_new_profile_is_casual_and_there_nothing_asks, WAYS_OUT - 1)
{
    const int way = _i < 4 ? _i : _i + 1;
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, TEN_MOVES);
    ask_for_a_way_out(desk, way);
    ck_assert(has_taken_the_way_out(desk, way) && table_player(desk)->rating.latest.games == 0);
    table_close(desk);
}

TEST(once_a_person_has_moved_a_casual_game_cannot_become_rated)
{
    table *desk = at_ultimate(NF_MEDIUM);
    table_play(desk, "e5 d5");
    table_press(desk, RATED);
    assert_shows(desk, "Your next one will be rated.");
    ck_assert(!rated_game(table_player(desk)));
    table_shortcut(desk, 'n');
    ck_assert(rated_game(table_player(desk)));
    table_close(desk);
}

TEST(the_rating_is_said_when_a_rated_game_ends)
{
    table *desk = in_a_rated_game(WHOLE_ULTIMATE);
    table_frame(desk);
    assert_heard(desk, "Your rating is now 732, down 68.");
    table_close(desk);
}

TEST(resigning_early_is_a_loss_to_the_record_alone)
{
    table *desk = in_a_rated_game("e5 d5");
    table_more(desk, action_of(PLAY_RESIGN));
    assert_shows(desk, "your rating stays as it is");
    table_press(desk, action_of(DIALOG_CONFIRM));
    const profile *player = table_player(desk);
    ck_assert(player->rating.latest.games == 0 &&
              profile_variant(player)->record.rows[NF_MEDIUM].lost == 1);
    table_close(desk);
}

/* Each word that is drawn beside the board is read out by R, or by Tab as the name of a control. */
TEST_EACH(whatever_the_panel_shows_can_be_heard, 4)
{
    table *desk = in_a_rated_game(_i == 0 ? "" : _i == 3 ? WHOLE_ULTIMATE : TEN_MOVES);
    if (_i == 2) {
        table_shortcut(desk, 'h');
        table_press(desk, action_of(DIALOG_CONFIRM));
    }
    table_settle(desk);
    desk->heard[0] = '\0';
    table_key(desk, 'r');
    for (size_t left = table_frame(desk)->control_count; left > 0; left--) {
        table_key(desk, KEY_TAB);
        table_frame(desk);
    }
    const frame *picture = table_frame(desk);
    for (const draw_command *one = picture->commands;
         one < picture->commands + picture->command_count; one++) {
        if (one->kind == DRAW_TEXT && one->area.x > desk->width * 2 / 3 &&
            frame_control_at(picture, rect_centre(one->area)) == NULL && strlen(one->text) > 2) {
            assert_heard(desk, one->text);
        }
    }
    table_close(desk);
}

TEST(the_first_undo_after_the_end_says_not_counted_and_nothing_of_a_rating)
{
    table *desk = in_a_rated_game(WHOLE_ULTIMATE);
    table_shortcut(desk, 'z');
    assert_shows(desk, "Not counted");
    ck_assert(!table_offers(desk, RATED) && table_player(desk)->rating.latest.games == 1);
    table_close(desk);
}

TEST(a_code_that_would_replace_the_rating_says_so)
{
    table *desk = in_a_rated_game(WHOLE_ULTIMATE);
    OWNED profile sender = copy_of(&desk->saved);
    sender.rating = (rating_history){{1234, 200, 2, 0}, .trail = {800, 1000}};
    keep_totals(&sender);

    char *code = table_code(desk, &sender);
    table_paste(desk, code);
    assert_shows(desk, "Your rating: 1114 (in place of 732)");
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
    table *desk = in_a_rated_game("e5 d5");
    table_press(desk, action_with(PLAY_OPPONENT, WHITE));
    table_press(desk, action_of(OPPONENTS_FRIEND));
    assert_shows(desk, "Your game against Medium is kept");
    table_key(desk, KEY_ESCAPE);
    table_play(desk, "a1");
    table_press(desk, action_with(PLAY_OPPONENT, RED));
    table_press(desk, action_of(OPPONENTS_COMPUTER));
    assert_shows(desk, "Your game with a friend is kept");
    ck_assert(rated_game(table_player(desk)));
    assert_moves(desk, "e5 d5");
    table_close(desk);
}
