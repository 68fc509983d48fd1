/* The data folder changes under a running game: deleted, replaced, read-only or linked. */
#include "store/save/save.h"
#include "store/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static load_report report;

static data_folder *start(const char *name, profile *player)
{
    const file_path path = scratch_path(name);
    profile_free(player);
    *player = new_player();
    return folder_open(path.text, player, &report);
}

static store_status win_and_save(data_folder *folder, profile *player)
{
    play_new_game(player, WINNING_LINE);
    return folder_save(folder, player).status;
}

static void copy(const char *from, const char *to)
{
    scratch_write_text(to, scratch_read(from));
}

static void make_folder(const char *name)
{
    const file_path path = scratch_path(name);
    ck_assert_int_eq(mkdir(path.text, 0700), 0);
}

static void make_link(const char *name, const char *target)
{
    const file_path path = scratch_path(name);
    remove(path.text);
    ck_assert_int_eq(symlink(target, path.text), 0);
}

static void replace_with_a_copy(void)
{
    const file_path paths[] = {scratch_path("data"), scratch_path("old")};
    ck_assert_int_eq(rename(paths[0].text, paths[1].text), 0);
    make_folder("data");
    copy("old/save.json", "data/save.json");
}

TEST_EACH(a_folder_that_is_deleted_or_replaced_with_a_copy_is_saved_to_and_locked_again, 2)
{
    OWNED profile player = {0};
    const char *name = _i == 0 ? "above/data" : "data";
    data_folder *folder = start(name, &player);
    win_and_save(folder, &player);
    if (_i == 0) {
        scratch_clear();
    } else {
        replace_with_a_copy();
    }
    ck_assert_int_eq(win_and_save(folder, &player), STORE_OK);
    OWNED profile second = {0};
    ck_assert_ptr_null(start(name, &second));
    ck_assert(report.outcome == LOAD_FOLDER_BUSY && same_profile(&second, &player));
    folder_close(folder);
}

TEST(a_window_whose_folder_was_replaced_never_overwrites_the_games_of_a_second)
{
    static profile players[3];
    data_folder *first = start("data", &players[0]);
    win_and_save(first, &players[0]);
    replace_with_a_copy();
    data_folder *second = start("data", &players[1]);
    ck_assert_int_eq(win_and_save(first, &players[0]), STORE_LOCK_LOST);
    ck_assert_int_eq(win_and_save(second, &players[1]), STORE_OK);
    folder_close(second);
    ck_assert_int_eq(win_and_save(first, &players[0]), STORE_SAVE_REPLACED);
    folder_close(start("data", &players[2]));
    ck_assert(report.outcome == LOADED_SAVE && same_profile(&players[2], &players[1]));
    folder_close(first);
}

TEST(a_save_that_is_garbled_meanwhile_is_set_aside_and_saving_goes_on)
{
    OWNED profile player = {0};
    data_folder *folder = start("", &player);
    win_and_save(folder, &player);
    scratch_write_text("save.json", "half an edit");
    ck_assert_int_eq(win_and_save(folder, &player), STORE_OK);
    ck_assert_str_eq(scratch_read("save-damaged-1.json"), "half an edit");
    folder_close(folder);
}

static int read_only(const char *call)
{
    return strstr("create rename unlink mkdir", call) != NULL ? EROFS : 0;
}

/* The disk that is back may have a save on it. */
TEST_EACH(a_first_start_on_a_read_only_disk_says_so_and_each_save_tries_again, 2)
{
    OWNED profile player = {0};
    disk_interfere = read_only;
    data_folder *folder = start("data", &player);
    ck_assert_ptr_nonnull(folder);
    ck_assert_int_eq(report.cause.system_error, EROFS);
    ck_assert_int_eq(folder_save(folder, &player).system_error, EROFS);
    disk_interfere = NULL;
    OWNED profile other = {0};
    if (_i == 1) {
        data_folder *earlier = start("data", &other);
        win_and_save(earlier, &other);
        folder_close(earlier);
    }
    ck_assert_int_eq(win_and_save(folder, &player), _i == 0 ? STORE_OK : STORE_SAVE_REPLACED);
    ck_assert(scratch_file_holds("data/save.json", _i == 0 ? &player : &other));
    folder_close(folder);
}

TEST(a_save_and_a_backup_that_are_links_are_written_through)
{
    OWNED profile player = {0};
    data_folder *folder = start("data", &player);
    win_and_save(folder, &player);
    make_folder("cloud");
    copy("data/save.json", "cloud/mine.json");
    copy("data/backup.json", "cloud/spare.json");
    scratch_write_text("cloud/draft.tmp", "somebody else's");
    make_link("cloud/latest", "mine.json");
    make_link("data/save.json", "../cloud/latest");
    make_link("data/backup.json", "../cloud/spare.json");
    ck_assert_int_eq(win_and_save(folder, &player), STORE_OK);
    ck_assert(scratch_file_holds("cloud/mine.json", &player));
    ck_assert(scratch_file_holds("cloud/spare.json", &player));
    ck_assert_str_eq(scratch_read("cloud/draft.tmp"), "somebody else's");
    folder_close(folder);
}

TEST_EACH(a_link_to_a_disk_that_is_away_is_named_and_left_alone, 2)
{
    OWNED profile player = {0};
    if (_i == 0) {
        make_link("data", "away");
    }
    data_folder *folder = start("data", &player);
    if (_i == 1) {
        make_link("data/save.json", "../away/save.json");
    }
    ck_assert_ptr_nonnull(folder);
    ck_assert_int_eq(win_and_save(folder, &player), STORE_BROKEN_LINK);
    make_folder("away");
    scratch_write_text("away/save.json", "");
    ck_assert_int_eq(win_and_save(folder, &player), STORE_OK);
    ck_assert(scratch_file_holds("away/save.json", &player));
    folder_close(folder);
}

TEST(games_begun_in_a_folder_and_in_a_copy_of_it_are_not_taken_for_each_other)
{
    static profile players[2];
    data_folder *folder = start("desk", &players[0]);
    win_and_save(folder, &players[0]);
    folder_close(folder);
    make_folder("laptop");
    copy("desk/save.json", "laptop/save.json");
    folder_close(start("desk", &players[0]));
    folder_close(start("laptop", &players[1]));
    play_new_game(&players[0], WINNING_LINE);
    play_new_game(&players[1], "a1 a2 b1 b2");
    read_in(&players[1], &players[0]);
    play_moves(&players[1], "c1");
    ck_assert_uint_eq(record_games(record_of(&players[1])), 3);
}
