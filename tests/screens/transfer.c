/* Games and codes going out and coming in, and news about the save. */
#include "app/games.h"
#include "app/table.h"

#include <ctype.h>
#include <errno.h>

TEST(two_people_can_play_by_message_and_keep_their_own_games)
{
    table *desks[] = {table_open(1), table_open(2)};
    table_play(desks[1], "c3 a1");
    table_choose(desks[0], NF_ULTIMATE, OPPONENT_FRIEND);
    for (size_t turn = 0; turn < 5; turn++) {
        table *desk = desks[turn % 2];
        table_click(desk, &CENTRE_WON[3 * turn]);
        table_shortcut(desk, 'c');
        table *other = desks[1 - turn % 2];
        memcpy(other->clipboard, desk->clipboard, sizeof other->clipboard);
        table_shortcut(other, 'v');
        ck_assert(!other->asked); /* a pasted game has no computer side */
    }
    assert_moves(desks[1], CENTRE_WON);
    assert_shows(desks[1], "White to move.");
    assert_shows(desks[1], "Not counted");
    table_press(desks[1], action_of(PLAY_LEAVE_PRACTICE));
    assert_moves(desks[1], "c3 a1");
    table_close(desks[0]);
    table_close(desks[1]);
}

TEST(a_pasted_game_can_be_given_a_computer_side_and_the_earlier_one_is_kept)
{
    table *desk = table_open(1);
    table_paste(desk, "a1 b2");
    table_paste(desk, "1. c1");
    table_set_level(desk, LEVEL_OF_PRACTICE, NF_EASY);
    table_press(desk, action_with(PLAY_OPPONENT, RED));
    table_press(desk, action_with(OPPONENTS_COMPUTER_PLAYS, WHITE));
    table_key(desk, KEY_ESCAPE);
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 2);
    table_restart(desk);
    table_more(desk, action_of(PLAY_OTHER_PRACTICE));
    assert_moves(desk, "a1 b2");
    table_close(desk);
}

TEST_EACH(bad_text_is_refused_with_its_cause_and_changes_nothing, 5)
{
    static const char *const texts[][2] = {
        {"e5 d4 e5", "3"},
        {"", "no text"},
        {"%s%n{1}", "Nothing has changed."},
        {"NF1-04", "cut short"},
        {"[Game \"chess\"]", "chess"},
    };
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    const uint32_t saves = desk->saves;
    table_paste(desk, texts[_i][0]);
    ck_assert_ptr_nonnull(strstr(table_frame(desk)->paragraphs[1], texts[_i][1]));
    assert_shows(desk, "Nothing has changed.");
    table_key(desk, KEY_ENTER);
    assert_shows(desk, "Your move.");
    assert_moves(desk, "b2 a1");
    ck_assert_int_eq(desk->saves, saves);
    table_close(desk);
}

TEST(a_mailed_code_shows_what_would_change_and_then_asks)
{
    table *sender = table_open(1);
    table_play(sender, CLASSIC_WIN);
    table_shortcut(sender, ',');
    table_press(sender, action_of(SETTINGS_COPY_CODE));
    char mail[3 * CODE_SIZE] = "Here it is:\r\n> ";
    size_t used = strlen(mail);
    for (size_t index = 0; index < 2 * strlen(sender->clipboard); index++) {
        mail[used++] = (char)tolower(sender->clipboard[index % strlen(sender->clipboard)]);
        used += index % 40 == 39 ? sprintf(mail + used, "\r\n> ") : 0;
    }

    table *desk = table_open(2);
    table_paste(desk, mail);
    assert_shows(desk, "This code adds 1 result.");
    table_key(desk, KEY_ESCAPE);
    assert_shows(desk, "No games played yet.");
    table_paste(desk, mail);
    table_press(desk, action_of(DIALOG_CONFIRM));
    assert_shows(desk, "1 won");
    ck_assert(record_is_blank(&desk->before_import.variants[NF_CLASSIC].record));
    table_paste(desk, mail);
    assert_shows(desk, "This code changes nothing here.");
    ck_assert(!table_offers(desk, action_of(DIALOG_CONFIRM)));
    table_close(desk);
    table_close(sender);
}

TEST(a_failing_save_is_shown_until_one_works_and_play_goes_on)
{
    table *desk = table_open(1);
    write_result result = {.job = WRITE_SAVE, .error = store_system_error(ENOSPC)};
    table_send(desk, (event){.kind = EVENT_WRITTEN, .written = &result});
    table_play(desk, "b2 a1");
    assert_shows(desk, "Your games are not being saved: The disk is full.");
    result.error = store_error_of(STORE_OK);
    table_send(desk, (event){.kind = EVENT_WRITTEN, .written = &result});
    ck_assert(!table_shows(desk, "not being saved"));
    table_close(desk);
}

TEST(the_player_is_told_that_the_backup_was_used)
{
    table *desk = table_open(1);
    table_restart_with(desk, (load_report){LOADED_BACKUP,
                                           {STORE_SAVE_DAMAGED, .detail = "line 1"},
                                           "save-damaged-1.json"});
    assert_shows(desk, "It is kept as save-damaged-1.json. Your games come from the backup.");
    table_press(desk, action_of(ACTION_DISMISS_NEWS));
    ck_assert(!table_shows(desk, "backup"));
    table_close(desk);
}

TEST(the_player_is_told_that_nothing_will_be_saved)
{
    table *desk = table_open(1);
    table_restart_with(
        desk, (load_report){.outcome = LOAD_HANDS_OFF, .cause = {.status = STORE_SAVE_NEWER}});
    table_play(desk, "b2 a1");
    assert_shows(desk, "a newer Ninefold. It is left untouched, and nothing will be saved.");
    table_close(desk);
}

TEST_EACH(a_window_that_saves_nothing_refuses_a_code_with_the_reason, 3)
{
    static const struct {
        load_report loaded;
        const char *reason;
    } windows[] = {
        {{LOAD_FOLDER_BUSY, {.status = STORE_IN_USE}, ""}, "already open"},
        {{LOAD_HANDS_OFF, {.status = STORE_SAVE_NEWER}, ""}, "newer Ninefold"},
        {{LOAD_NO_FOLDER, {STORE_SYSTEM, EROFS, ""}, ""},
         "not being saved: The disk is read-only."},
    };
    table *desk = table_open(1);
    OWNED profile elsewhere = copy_of(&desk->saved);
    elsewhere.variants[NF_CLASSIC].record.rows[NF_EASY].won = 1;
    keep_totals(&elsewhere);

    char *code = table_code(desk, &elsewhere);
    table_restart_with(desk, windows[_i].loaded);
    table_paste(desk, code);
    assert_shows(desk, "The code can't be imported here");
    ck_assert(!table_offers(desk, action_of(DIALOG_CONFIRM)));
    assert_shows(desk, windows[_i].reason);
    table_close(desk);
}

TEST(a_long_code_is_offered_as_a_file)
{
    table *desk = table_open(1);
    ck_assert(results_reserve(&desk->saved.results, 2000));
    for (uint32_t played = 0; played < 2000; played++) {
        results_put(&desk->saved.results,
                    (result_entry){game_new_id(&game_ids), .recorded = COUNTED_WON});
    }
    table_restart(desk);
    table_shortcut(desk, ',');
    table_press(desk, action_of(SETTINGS_COPY_CODE));
    assert_shows(desk, "travels better as a file");
    table_press(desk, action_of(DIALOG_CONFIRM));
    ck_assert(desk->codes_saved == 1 && desk->clipboard[0] == '\0');
    table_close(desk);
}

TEST(the_preview_says_that_games_come_back_after_a_reset)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_WIN);
    const char *code = table_code(desk, &desk->saved);
    table_shortcut(desk, ',');
    table_press(desk, action_of(SETTINGS_RESET));
    table_press(desk, action_of(DIALOG_CONFIRM));
    table_paste(desk, code);
    assert_shows(desk, "1 game that you had reset comes back");
    table_close(desk);
}
