/* Undo, new games, switching and restarts, also in the middle of a search. */
#include "app/games.h"
#include "app/table.h"

static const record *record_of(const table *desk)
{
    return &profile_variant(table_player(desk))->record;
}

static void play_both(profile *player)
{
    ck_assert_int_eq(session_play(at(player), 2), NF_OK);
    ck_assert_int_eq(session_play(at(player), 3), NF_OK);
}

/* The game has gone further there. */
static void read_a_code_in(table *desk)
{
    OWNED profile elsewhere = copy_of(&desk->saved);
    play_both(&elsewhere);
    elsewhere.settings[SETTING_SOUND] = SWITCHED_OFF;

    char *code = table_code(desk, &elsewhere);
    table_paste(desk, code);
    table_press(desk, action_of(DIALOG_CONFIRM));
}

TEST_EACH(no_stale_move_lands_anywhere, 8)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    const job_answer late = {.number = desk->request.number, .move = table_square(desk, "a1")};
    switch (_i) {
    case 0:
        table_press(desk, action_of(ACTION_NEW_GAME));
        break;
    case 1:
        table_press(desk, action_of(ACTION_UNDO));
        break;
    case 2:
        table_press(desk, action_with(ACTION_CHOOSE_GAME, NF_ULTIMATE));
        break;
    case 3:
        table_go(desk, PLACE_WATCH);
        break;
    case 4:
        table_set_level(desk, LEVEL_OF_COMPUTER, NF_HARD);
        break;
    case 5:
        read_a_code_in(desk);
        break;
    case 6:
        table_paste(desk, "c3");
        break;
    default:
        table_shortcut(desk, 'q');
        ck_assert(app_get_wishes(desk->app).quit);
    }
    ck_assert(!desk->asked || desk->request.number != late.number);
    OWNED profile before = copy_of(table_player(desk));
    table_send(desk, (event){.kind = EVENT_ANSWER, .answer = &late});
    table_wait(desk, 5000);
    ck_assert(table_still_has(desk, &before));
    table_close(desk);
}

TEST_EACH(the_computer_thinks_on_under_another_screen_and_lands_when_the_board_is_seen, 2)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    const uint32_t search = desk->request.number;
    _i == 0 ? table_go(desk, PLACE_SETTINGS) : table_press(desk, action_of(ACTION_MORE));
    ck_assert(desk->asked && desk->request.number == search);
    table_reply(desk, "a1");
    table_wait(desk, 5000);
    ck_assert_uint_eq(profile_game(table_player(desk))->shown, 1);
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "b2 a1");
    ck_assert(!desk->asked);
    table_close(desk);
}

TEST(an_answer_that_waits_for_its_moment_is_dropped_too)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_reply(desk, "a1");
    table_shortcut(desk, 'z');
    table_wait(desk, 5000);
    assert_moves(desk, "");
    table_close(desk);
}

TEST(every_game_stays_where_it_was_left)
{
    static const char *const games[GAME_COUNT][2] = {{"b2", "a1 c3"}, {"e5", "d4 b2 f6"}};
    table *desk = table_open(1);
    for (int index = 0; index < 4; index++) {
        table_choose(desk, index / 2, index % 2);
        table_play(desk, games[index / 2][index % 2]);
    }
    table_restart(desk);
    ck_assert(table_player(desk)->kind == NF_ULTIMATE);
    ck_assert(table_player(desk)->opponent == OPPONENT_FRIEND);
    for (int index = 0; index < 4; index++) {
        table_choose(desk, index / 2, index % 2);
        assert_moves(desk, games[index / 2][index % 2]);
    }
    table_close(desk);
}

TEST(undo_takes_both_moves_back_but_never_the_computers_opening_alone)
{
    table *desk = table_open(1);
    table_set(desk, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER);
    table_play(desk, "a1 b2 c3");
    table_press(desk, action_of(ACTION_UNDO));
    assert_moves(desk, "a1");
    assert_shows(desk, "Your move.");
    ck_assert(!table_offers(desk, action_of(ACTION_UNDO)));
    table_press(desk, action_of(ACTION_REDO));
    assert_moves(desk, "a1 b2 c3");
    table_close(desk);
}

TEST(undo_brings_the_last_game_back_after_new_game_and_a_restart)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_shortcut(desk, 'n');
    table_shortcut(desk, 'n');
    table_restart(desk);
    assert_moves(desk, "");
    table_shortcut(desk, 'z');
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST(a_streak_goes_on_after_a_restart_and_ends_with_a_draw)
{
    table *desk = table_open(1);
    for (int round = 0; round < 2; round++) {
        table_play(desk, CLASSIC_WIN);
        table_shortcut(desk, 'n');
        table_restart(desk);
    }
    assert_shows(desk, "Streak 2");
    table_play(desk, CLASSIC_DRAW);
    assert_shows(desk, "2 Won 1 Drawn 0 Lost 0 Streak");
    ck_assert_int_eq(record_of(desk)->streak, 0);
    ck_assert_int_eq(record_of(desk)->best_streak, 2);
    table_close(desk);
}

TEST(no_figure_changes_after_the_end)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_LOSS);
    assert_shows(desk, "Not this time.");
    const record counted = *record_of(desk);
    table_shortcut(desk, 'z');
    table_shortcut(desk, 'y');
    table_shortcut(desk, 'z');
    table_restart(desk);
    assert_shows(desk, "Not counted");
    table_shortcut(desk, 'h');
    table_settle(desk);
    table_play(desk, "c1");
    assert_shows(desk, "You win!");
    assert_shows(desk, "Already counted as a loss against Easy.");
    ck_assert(memcmp(&counted, record_of(desk), sizeof counted) == 0);
    table_close(desk);
}

TEST(a_win_counts_for_the_lowest_level_that_moved)
{
    table *desk = table_open(1);
    table_play(desk, "a1 a2");
    table_set_level(desk, LEVEL_OF_COMPUTER, NF_EXPERT);
    assert_shows(desk, "Counts against Easy");
    table_play(desk, "b1 b2 c1");
    assert_shows(desk, "You changed the level, so this counts as a win against Easy.");
    ck_assert_int_eq(record_of(desk)->rows[NF_EASY].won, 1);
    ck_assert_int_eq(record_of(desk)->rows[NF_EXPERT].won, 0);
    table_close(desk);
}

TEST(the_computer_moves_on_the_next_start)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_shortcut(desk, 'q');
    table_restart(desk);
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 2);
    table_close(desk);
}

TEST(a_colour_shows_at_once_and_a_first_move_waits_for_an_empty_board)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_set(desk, SETTING_COLOUR, WHITE);
    table_set(desk, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER);
    assert_moves(desk, "b2 a1");
    assert_shows(desk, "Playing white");
    table_shortcut(desk, 'n');
    table_play(desk, "c3");
    assert_heard(desk, "Red plays c3.");
    assert_shows(desk, "Your move.");
    table_close(desk);
}

TEST(friends_have_their_own_score_and_take_turns_to_start)
{
    table *desk = table_open(1);
    table_choose(desk, NF_CLASSIC, OPPONENT_FRIEND);
    table_set(desk, SETTING_FRIEND_STARTER, START_IN_TURN);
    table_shortcut(desk, 'h');
    table_settle(desk);
    table_play(desk, CLASSIC_WIN);
    assert_shows(desk, "Red wins.");
    table_shortcut(desk, 'n');
    assert_shows(desk, "White to move.");
    table_play(desk, CLASSIC_WIN);
    assert_shows(desk, "1 Red 0 Drawn 1 White");
    table_shortcut(desk, 'z');
    assert_moves(desk, "a1 a2 b1 b2");
    ck_assert_int_eq(record_games(record_of(desk)), 0);
    ck_assert_int_eq(
        record_of(desk)->rows[NF_EASY].hints + record_of(desk)->rows[FRIENDS_ROW].hints, 0);
    table_close(desk);
}

TEST(a_reset_asks_first_and_affects_one_game)
{
    table *desk = table_open(1);
    desk->saved.variants[NF_ULTIMATE].record.rows[NF_MASTER].drawn = 7;
    keep_totals(&desk->saved);
    table_restart(desk);
    table_play(desk, CLASSIC_WIN);
    table_go(desk, PLACE_SETTINGS);
    table_press(desk, action_of(SETTINGS_RESET));
    table_key(desk, KEY_ESCAPE);
    ck_assert_int_eq(record_of(desk)->rows[NF_EASY].won, 1);
    table_press(desk, action_of(SETTINGS_RESET));
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert(record_is_blank(&desk->saved.variants[NF_CLASSIC].record));
    table_shortcut(desk, '2');
    table_go(desk, PLACE_PROGRESS);
    assert_shows(desk, "Master 7 drawn");
    table_close(desk);
}

TEST(a_move_that_waits_for_its_moment_is_dropped_when_the_level_changes)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_reply(desk, "a1");
    app_perform(desk->app, action_with(PLAY_OPPONENT, WHITE));
    table_press(desk, action_with(OPPONENTS_LEVEL, NF_HARD));
    table_wait(desk, 5000);
    assert_moves(desk, "b2");
    ck_assert(desk->asked && desk->request.level == NF_HARD);
    table_close(desk);
}
