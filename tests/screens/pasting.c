/* Games and positions that are pasted, or named on the command line. */
#include "app/flags.h"
#include "app/table.h"

TEST(a_position_that_lists_the_boards_opens_as_that_position)
{
    table *desk = table_open(1);
    table_paste(desk, "........./........./........./........./..o.x..../"
                      "........./........./........./......... x 3");
    const nf_fen fen = nf_position_write(&table_game(desk)->start);
    ck_assert_str_eq(fen.text, "9/9/9/5o3/4x4/9/9/9/9 x 3");
    ck_assert(!table_shows(desk, "No last move"));
    table_close(desk);
}

TEST_EACH(a_position_that_no_move_leads_to_opens_and_says_how_it_was_read, 2)
{
    table *desk = table_open(1);
    table_paste(desk,
                _i == 0 ? "9/9/9/9/4x4/9/9/9/9 o 1" : "[Position \"9/9/9/9/4x4/9/9/9/9 o 1\"]");
    assert_shows(desk, "No last move leads to this position.");
    assert_shows(desk, "rows from the top");
    table_key(desk, KEY_ENTER);
    table_play(desk, "a1");
    assert_moves(desk, "a1");
    table_close(desk);
}

TEST(a_clipboard_that_comes_empty_may_be_past_the_limit)
{
    table *desk = table_open(1);
    table_paste(desk, "");
    assert_shows(desk, "1 MiB");
    table_close(desk);
}

TEST_EACH(back_to_my_game_leads_to_the_game_that_a_paste_of_the_other_kind_left, 2)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, "e5 d4");
    if (_i == 1) {
        table_restart(desk);
    }
    table_paste(desk, "[Game \"classic\"] b2 a1 c3 a3");
    assert_moves(desk, "b2 a1 c3 a3");
    table_press(desk, action_of(PLAY_LEAVE_PRACTICE));
    assert_moves(desk, "e5 d4");
    table_close(desk);
}

static const char *const GOING_ON[] = {"f4", "2... f4", "I play f4", "[10:02 AM] Guest: f4",
                                       "1. e5 d4 2. b2 f4"};

TEST_EACH(a_legal_reply_or_the_same_game_further_on_continues_the_practice_game,
          2 * COUNT_OF(GOING_ON))
{
    table *desk = table_open(1);
    table_paste(desk, "1. e5 d4");
    table_click(desk, "b2");
    const uint64_t id = table_game(desk)->id;
    if (_i % 2 == 1) {
        table_press(desk, action_of(PLAY_LEAVE_PRACTICE));
        table_restart(desk);
    }
    table_paste(desk, GOING_ON[_i / 2]);
    assert_moves(desk, "e5 d4 b2 f4");
    assert_heard(desk, "White plays f4.");
    ck_assert(table_game(desk)->id == id && profile_slot(table_player(desk))->aside_count == 0);
    table_close(desk);
}

TEST(a_reply_that_cannot_be_played_is_refused_and_is_not_taken_for_a_new_game)
{
    table *desk = table_open(1);
    table_paste(desk, "1. e5 d4 2. b2");
    table_paste(desk, "a1");
    assert_shows(desk, "Nothing has changed.");
    table_key(desk, KEY_ENTER);
    assert_moves(desk, "e5 d4 b2");
    table_close(desk);
}

TEST(undo_brings_back_each_game_that_a_paste_replaced_and_redo_returns)
{
    table *desk = table_open(1);
    table_paste(desk, "1. e5 d4");
    table_click(desk, "b2");
    table_paste(desk, "1. a1 b2");
    table_paste(desk, "1. i9 h8");
    table_restart(desk);
    table_shortcut(desk, 'z');
    assert_moves(desk, "a1 b2");
    table_shortcut(desk, 'z');
    assert_moves(desk, "e5 d4 b2");
    table_shortcut(desk, 'y');
    table_shortcut(desk, 'y');
    assert_moves(desk, "i9 h8");
    table_click(desk, "e5");
    table_shortcut(desk, 'z');
    assert_moves(desk, "i9 h8");
    table_shortcut(desk, 'z');
    table_shortcut(desk, 'z');
    table_shortcut(desk, 'z');
    assert_moves(desk, "a1 b2");
    table_close(desk);
}

/* As `ninefold FILE --level LEVEL`. */
static bool apply_level(profile *player, const char *text, char *level, sentence *reason)
{
    flags given;
    ck_assert(flags_read((char *[]){"game.ninefold", "--level", level, NULL}, &given, reason));
    const incoming_text file = {.bytes = text, .length = strlen(text), .file_name = given.file};
    return flags_apply(&given, &file, player, reason);
}

static const struct {
    const char *text;
    char *level;
    opponent left_with;
} FILES[] = {
    {"1. e5 d4", "master", OPPONENT_COMPUTER},
    {"1. e5 d4", "expert", OPPONENT_COMPUTER},
    {"1. e5 d4", "expert", OPPONENT_WATCH},
    {"1. a1 b2", "master", OPPONENT_COMPUTER}, /* legal in both, but only one has that level */
};

TEST_EACH(the_level_flag_is_for_the_game_in_the_file, COUNT_OF(FILES))
{
    static profile player;
    profile_init(&player, &(random_stream){1});
    profile_set_opponent(&player, FILES[_i].left_with);
    sentence reason;
    ck_assert(apply_level(&player, FILES[_i].text, FILES[_i].level, &reason));
    ck_assert_int_eq(player.kind, NF_ULTIMATE);
    ck_assert_str_eq(nf_level_name(player.variants[NF_ULTIMATE].levels[LEVEL_OF_PRACTICE]),
                     FILES[_i].level);
    ck_assert_int_eq(player.variants[NF_CLASSIC].levels[LEVEL_OF_PRACTICE], NF_MEDIUM);
}

TEST(a_classic_file_has_no_master_even_if_ultimate_was_left_open)
{
    static profile player;
    profile_init(&player, &(random_stream){1});
    player.kind = NF_ULTIMATE;
    sentence reason;
    ck_assert(!apply_level(&player, "[Game \"classic\"] b2", "master", &reason));
    ck_assert_ptr_nonnull(strstr(reason.text, "Classic has no level Master"));
}
