/* The first start on a save of an earlier format version. */
#include "play/profile/rated.h"
#include "store/scratch.h"

#include <stdio.h>

static const char *const OLD_SAVES[] = {KEPT_FILES "/version-1/veteran/save.json",
                                        KEPT_FILES "/version-2/veteran/save.json"};

static file_content old_save;

static void begin_with(const char *path)
{
    ck_assert_int_eq(file_read(path, &old_save).status, STORE_OK);
    scratch_write_text("save.json", old_save.bytes);
    scratch_write_text("backup.json", old_save.bytes);
}

static load_outcome start_save_twice_and_quit(void)
{
    OWNED profile player = {0};
    load_report report;
    data_folder *folder = folder_open(scratch_folder(), &player, &report);
    for (uint32_t saves = 0; saves < 2; saves++) {
        player.window.x++;
        ck_assert_int_eq(folder_save(folder, &player).status, STORE_OK);
    }
    folder_close(folder);
    ck_assert(scratch_holds(&player));
    return report.outcome;
}

TEST_EACH(one_copy_of_an_old_save_is_kept_once_even_if_it_came_from_the_backup, 4)
{
    const bool is_damaged = _i >= 2;
    begin_with(OLD_SAVES[_i % 2]);
    if (is_damaged) {
        scratch_write_text("save.json", "damaged");
    }
    ck_assert_int_eq(start_save_twice_and_quit(), is_damaged ? LOADED_BACKUP : LOADED_SAVE);
    ck_assert_int_eq(start_save_twice_and_quit(), LOADED_SAVE);
    ck_assert(strcmp(scratch_read("before-upgrade.json"), old_save.bytes) == 0);
    ck_assert_uint_eq(scratch_file_count(), 3 + is_damaged);
}

TEST(the_copy_from_an_earlier_upgrade_is_not_overwritten)
{
    begin_with(OLD_SAVES[1]);
    scratch_write_text("before-upgrade.json", "earlier");
    start_save_twice_and_quit();
    ck_assert_str_eq(scratch_read("before-upgrade-1.json"), "earlier");
    ck_assert(strcmp(scratch_read("before-upgrade.json"), old_save.bytes) == 0);
}

/* In the second run it is taken up again, and left once more. */
TEST_EACH(a_game_that_was_left_in_version_1_costs_no_forfeit, 2)
{
    begin_with(KEPT_FILES "/version-1/faults/left-in-version-1.save.json");
    OWNED profile player = {0};
    ck_assert_int_eq(folder_peek(scratch_folder(), &player).outcome, LOADED_SAVE);
    if (_i == 1) {
        session_undo(at(&player));
        ck_assert(profile_game(&player)->shown == 12 && !rated_game(&player));
        session_start_anew(at(&player));
    }
    play_moves(&player, "e5");
    ck_assert(player.rating.latest.games == 0 && player.results.count == 0);
}

/* The edit chooses another level after the computer has answered. */
TEST_EACH(an_old_game_is_rated_only_if_its_level_never_changed, 2)
{
    begin_with(KEPT_FILES "/version-2/faults/hard.save.json");
    char *level = strstr(strstr(old_save.bytes, "\"ultimate\":"), "\"hard\"");
    if (_i == 1) {
        static const char easy[] = {'e', 'a', 's', 'y'};
        memcpy(level + 1, easy, sizeof easy);
        scratch_write_text("save.json", old_save.bytes);
    }
    OWNED profile player = {0};
    ck_assert_int_eq(folder_peek(scratch_folder(), &player).outcome, LOADED_SAVE);
    ck_assert_int_eq(game_rival(profile_game(&player)).level, _i == 0 ? NF_HARD : NF_EASY);
    ck_assert(rated_game(&player) == (_i == 0));
}
