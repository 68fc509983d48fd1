/* Playing by keys and by ear, and in Spanish. */
#include "app/games.h"
#include "app/table.h"
#include "words/language.h"

#include <stdlib.h>

/* All that is said in answer to one key. Nothing else of the app is looked at. */
static const char *press(table *desk, int32_t code, bool control)
{
    desk->heard[0] = '\0';
    control ? table_shortcut(desk, code) : table_key(desk, code);
    table_settle(desk);
    return desk->heard;
}

static void tab_to(table *desk, const char *spoken)
{
    for (int count = 0; strstr(press(desk, KEY_TAB, false), spoken) == NULL; count++) {
        ck_assert_msg(count < MAX_CONTROLS, "Tab never reaches %s", spoken);
    }
}

static const char *play_an_empty_square(table *desk)
{
    const char *said = press(desk, 's', false);
    for (int step = 0; strstr(said, "Empty: ") == NULL; step++) {
        ck_assert_int_lt(step, 2);
        press(desk, KEY_ENTER, false); /* the choice is free: this shows the cursor */
        said = press(desk, 's', false);
    }
    const char *empty = strstr(said, "Empty: ") + strlen("Empty: ");
    const char square[] = {empty[0], empty[1]};
    press(desk, square[0], false);
    said = press(desk, square[1], false);
    ck_assert_msg(strncmp(said, "Red plays ", 10) == 0 && memcmp(said + 10, square, 2) == 0, "%s",
                  said);
    return said;
}

TEST(a_whole_game_a_setting_and_a_review_by_keys_and_announcements_alone)
{
    table *desk = table_open(1);
    table_settle(desk);
    tab_to(desk, "Game: Ultimate, not chosen.");
    ck_assert_ptr_nonnull(strstr(press(desk, KEY_ENTER, false), "Ultimate: Your move."));
    press(desk, KEY_ESCAPE, false);

    const char *said = "";
    while (strstr(said, " wins.\n") == NULL && strstr(said, "\nDraw.\n") == NULL) {
        said = play_an_empty_square(desk);
        ck_assert(strstr(said, "Red must play in") || strstr(said, "Red was sent to a closed") ||
                  strstr(said, " wins.\n") || strstr(said, "\nDraw.\n"));
    }
    ck_assert_ptr_nonnull(strstr(press(desk, 'l', false), "Won by red: "));

    ck_assert_ptr_nonnull(strstr(press(desk, ',', true), "Settings\n"));
    tab_to(desk, "Sound, switch, on.");
    ck_assert_str_eq(press(desk, ' ', false), "Sound, switch, off.\n");
    ck_assert_ptr_nonnull(strstr(press(desk, KEY_ESCAPE, false), "Easy"));

    ck_assert_ptr_nonnull(strstr(press(desk, 'r', true), "Review\n"));
    ck_assert_ptr_nonnull(strstr(press(desk, KEY_ENTER, false), "Moment 1 of "));
    tab_to(desk, "Show me, button.");
    ck_assert_ptr_nonnull(strstr(press(desk, KEY_ENTER, false), " was the move\n"));
    ck_assert_ptr_nonnull(strstr(press(desk, 'r', true), "All moves\n"));
    said = press(desk, 'r', false);
    ck_assert(strstr(said, "\nMistake\n") || strstr(said, "\nBlunder\n"));

    ck_assert_int_eq(desk->saved.settings[SETTING_SOUND], SWITCHED_OFF);
    ck_assert_int_eq(record_games(&desk->saved.variants[NF_ULTIMATE].record), 1);
    table_close(desk);
}

TEST(the_square_under_the_cursor_and_both_boards_are_read_out)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, CENTRE_WON " a1");
    table_settle(desk);
    ck_assert_str_eq(press(desk, 's', false), "In the top left board. Red: none. White: a1, b2. "
                                              "Empty: b1, c1, a2, c2, a3, b3, c3.\n");
    ck_assert_ptr_nonnull(strstr(press(desk, 'l', false),
                                 "Won by red: the centre board. Won by white: none. Drawn: none."));
    ck_assert_str_eq(press(desk, KEY_DOWN, false), "b2, white.\n");
    ck_assert_str_eq(press(desk, KEY_RIGHT, false), "c2, empty.\n");
    ck_assert_str_eq(press(desk, KEY_RIGHT, false), "d2, empty, but not open to play.\n");
    table_close(desk);
}

TEST(a_result_is_announced_only_when_the_game_ends)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_DRAW);
    press(desk, '2', true);
    ck_assert_ptr_eq(strstr(press(desk, '1', true), "Classic: Draw. "), desk->heard);
    table_close(desk);
}

TEST(speech_is_used_only_when_it_is_on_and_its_absence_is_explained)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    ck_assert_int_eq(desk->spoken, 0);
    press(desk, KEY_F2, false);
    table_click(desk, "c3");
    ck_assert_int_eq(desk->spoken, 2);
    press(desk, KEY_F2, false);
    desk->voiceless = true;
    press(desk, KEY_F2, false);
    assert_shows(desk, "speech-dispatcher, which is not installed");
    table_close(desk);
}

TEST(settings_changes_the_language_at_once_and_it_is_kept)
{
    table *desk = table_open(1);
    table_set(desk, SETTING_LANGUAGE, CHOSEN_SPANISH);
    table_restart(desk);
    ck_assert(!table_shows(desk, "Your move."));
    assert_shows(desk, translation_es.phrases[SAY_YOUR_MOVE]);
    table_set(desk, SETTING_LANGUAGE, CHOSEN_SYSTEM);
    assert_shows(desk, "Your move.");
    table_close(desk);
}

TEST(every_phrase_has_its_spanish)
{
    for (phrase_id phrase = SAY_NOTHING; phrase < PHRASE_COUNT; phrase++) {
        ck_assert_msg(translation_es.phrases[phrase] != NULL, "%s", words(phrase));
    }
    language_use(&translation_es);
    const sentence counts[] = {words_count(SAY_HINTS, 1), words_count(SAY_HINTS, 0)};
    language_use(&translation_en);
    ck_assert_str_eq(counts[0].text, "1 pista");
    ck_assert_str_eq(counts[1].text, "0 pistas");
}

TEST_EACH(the_environment_is_read_in_gettexts_order, 7)
{
    static char *const cases[][4] = {
        {"LANGUAGE=", "LC_ALL=", "LANG=es_MX.UTF-8", "es"},
        {"LANGUAGE=", "LC_ALL=en_GB", "LANG=es_ES", "en"},
        {"LANGUAGE=ca:es:en", "LC_ALL=", "LANG=en_US", "es"},
        {"LANGUAGE=en:es", "LC_ALL=", "LANG=es_ES", "en"},
        {"LANGUAGE=es", "LC_ALL=C.UTF-8", "LANG=es_ES", "en"},
        {"LANGUAGE=", "LC_ALL=", "LANG=est_EE", "en"},
        {"LANGUAGE=", "LC_ALL=", "LANG=", "none"},
    };
    putenv("LC_MESSAGES=");
    for (size_t index = 0; index < 3; index++) {
        putenv(cases[_i][index]);
    }
    const translation *found = language_of_environment();
    ck_assert_str_eq(found == NULL ? "none" : found->code, cases[_i][3]);
}
