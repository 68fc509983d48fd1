/* The data folder when all is not well: full, damaged, newer or in use. */
#include "store/code/code.h"
#include "store/disk/export.h"
#include "store/scratch.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static profile loaded;
static load_report report;

static data_folder *start(void)
{
    profile_free(&loaded);
    loaded = new_player();
    return folder_open(scratch_folder(), &loaded, &report);
}

static load_outcome start_and_quit(void)
{
    folder_close(start());
    return report.outcome;
}

TEST(the_first_start_finds_nothing_and_the_next_finds_the_save)
{
    ck_assert_int_eq(start_and_quit(), LOADED_NOTHING);
    OWNED profile player = random_player(1, 300);
    scratch_save(&player);
    ck_assert_int_eq(start_and_quit(), LOADED_SAVE);
    ck_assert(same_profile(&loaded, &player));
    ck_assert_uint_eq(scratch_file_count(), 2);
}

TEST(a_start_makes_the_folders_that_are_missing_and_a_peek_does_not)
{
    const file_path deep = scratch_path("above/below");
    ck_assert_int_eq(folder_peek(deep.text, &loaded).outcome, LOADED_NOTHING);
    ck_assert_uint_eq(scratch_file_count(), 0);
    folder_close(folder_open(deep.text, &loaded, &report));
    ck_assert_int_eq(rmdir(deep.text), 0);
}

static const char *const UNSET_VALUES[] = {"", "relative/path"};

TEST_EACH(an_empty_or_relative_data_home_counts_as_unset, COUNT_OF(UNSET_VALUES))
{
    const char *home = scratch_folder();
    file_path path;
    setenv("XDG_DATA_HOME", "/data", true);
    ck_assert_int_eq(folder_locate(NULL, &path).status, STORE_OK);
    ck_assert_str_eq(path.text, "/data/ninefold");
    setenv("XDG_DATA_HOME", UNSET_VALUES[_i], true);
    ck_assert_int_eq(folder_locate(NULL, &path).status, STORE_OK);
    ck_assert_ptr_eq(strstr(path.text, home), path.text);
    setenv("HOME", UNSET_VALUES[_i], true);
    ck_assert_int_eq(folder_locate(NULL, &path).status, STORE_NO_HOME);
}

/* Permissions would not stop root, which is who runs the tests in a container. */
static int read_only(const char *call)
{
    return strstr("create rename unlink mkdir", call) != NULL ? EROFS : 0;
}

static int full(const char *call)
{
    return strcmp(call, "write") == 0 ? ENOSPC : 0;
}

TEST_EACH(a_full_or_read_only_folder_keeps_its_save_and_says_why, 2)
{
    OWNED profile old = random_player(1, 300);
    OWNED profile newer = random_player(2, 300);
    scratch_save(&old);
    disk_interfere = _i == 0 ? full : read_only;
    data_folder *folder = start();
    ck_assert(same_profile(&loaded, &old));
    ck_assert_int_eq(folder_save(folder, &newer).system_error, _i == 0 ? ENOSPC : EROFS);
    ck_assert(scratch_holds(&old));
    ck_assert_uint_eq(scratch_file_count(), 2);
    disk_interfere = NULL;
    ck_assert_int_eq(folder_save(folder, &newer).status, STORE_OK);
    ck_assert(scratch_holds(&newer));
    folder_close(folder);
}

static const char *const DAMAGED_SAVES[] = {"", "{\"version\": 1, \"game\": \"cla", "\x89PNG\r\n",
                                            "[]", "{\"version\": 1}"};

TEST_EACH(a_damaged_save_is_set_aside_and_the_backup_is_used, COUNT_OF(DAMAGED_SAVES))
{
    OWNED profile player = random_player(1, 300);
    scratch_save(&player);
    scratch_write_text("save-damaged-1.json", "from last year");
    scratch_write_text("save.json", DAMAGED_SAVES[_i]);
    ck_assert_int_eq(folder_peek(scratch_folder(), &loaded).outcome, LOADED_BACKUP);
    ck_assert_str_eq(scratch_read("save.json"), DAMAGED_SAVES[_i]);
    ck_assert_uint_eq(scratch_file_count(), 3);

    ck_assert_int_eq(start_and_quit(), LOADED_BACKUP);
    ck_assert(same_profile(&loaded, &player));
    ck_assert_int_eq(report.cause.status, STORE_SAVE_DAMAGED);
    ck_assert_str_eq(report.set_aside, "save-damaged-2.json");
    ck_assert_str_eq(scratch_read("save-damaged-2.json"), DAMAGED_SAVES[_i]);
    ck_assert_str_eq(scratch_read("save-damaged-1.json"), "from last year");
    ck_assert_int_eq(start_and_quit(), LOADED_SAVE);
    ck_assert_uint_eq(scratch_file_count(), 4);
}

TEST(with_no_good_backup_both_are_set_aside)
{
    scratch_write_text("save.json", "one");
    scratch_write_text("backup.json", "two");
    ck_assert_int_eq(start_and_quit(), LOADED_AFRESH);
    ck_assert_str_eq(scratch_read("save-damaged-1.json"), "one");
    ck_assert_str_eq(scratch_read("backup-damaged-1.json"), "two");
}

TEST(a_damaged_save_is_not_overwritten_until_it_could_be_set_aside)
{
    scratch_write_text("save.json", "precious");
    disk_interfere = full;
    data_folder *folder = start();
    ck_assert_int_eq(folder_save(folder, &loaded).system_error, ENOSPC);
    ck_assert_str_eq(scratch_read("save.json"), "precious");
    disk_interfere = NULL;
    ck_assert_int_eq(folder_save(folder, &loaded).status, STORE_OK);
    ck_assert_str_eq(scratch_read("save-damaged-1.json"), "precious");
    folder_close(folder);
}

TEST(a_save_that_is_gone_comes_back_from_the_backup)
{
    OWNED profile player = random_player(1, 300);
    const file_path save = scratch_path("save.json");
    scratch_save(&player);
    ck_assert_int_eq(unlink(save.text), 0);
    ck_assert_int_eq(start_and_quit(), LOADED_BACKUP);
    ck_assert(scratch_holds(&player));
}

TEST_EACH(a_newer_save_or_backup_is_left_untouched, 2)
{
    const char *name = _i == 0 ? "save.json" : "backup.json";
    scratch_write_text(name, "{\"any\": \"shape\", \"version\": 4}");
    ck_assert_ptr_null(start());
    ck_assert_int_eq(report.outcome, LOAD_HANDS_OFF);
    ck_assert_int_eq(report.cause.status, STORE_SAVE_NEWER);
    ck_assert_str_eq(scratch_read(name), "{\"any\": \"shape\", \"version\": 4}");
    ck_assert_uint_eq(scratch_file_count(), 1);
}

static int unreadable(const char *call)
{
    return strcmp(call, "read") == 0 ? EIO : 0;
}

TEST_EACH(a_save_that_cannot_be_read_is_left_untouched, 5)
{
    static const store_status causes[] = {STORE_SYSTEM, STORE_TOO_LARGE, STORE_NOT_A_FILE,
                                          STORE_NOT_A_FILE, STORE_BROKEN_LINK};
    static const char huge[STORE_LIMIT + 1];
    const file_path save = scratch_path("save.json");
    if (_i < 2) {
        scratch_write("save.json", huge, _i == 0 ? 1 : sizeof huge);
        disk_interfere = _i == 0 ? unreadable : NULL;
    } else if (_i < 4) {
        ck_assert_int_eq(_i == 2 ? mkdir(save.text, 0700) : mkfifo(save.text, 0600), 0);
    } else {
        ck_assert_int_eq(symlink("on-a-disk-that-is-unplugged", save.text), 0);
    }
    ck_assert_ptr_null(start());
    ck_assert_int_eq(report.outcome, LOAD_HANDS_OFF);
    ck_assert_int_eq(report.cause.status, causes[_i]);
    ck_assert_uint_eq(scratch_file_count(), 1);
}

/* kill.c shows that a crash leaves no lock behind. */
TEST(a_second_copy_may_read_the_folder_but_not_have_it)
{
    OWNED profile player = random_player(1, 300);
    scratch_save(&player);
    data_folder *first = start();
    ck_assert_ptr_null(start());
    ck_assert_int_eq(report.outcome, LOAD_FOLDER_BUSY);
    ck_assert(same_profile(&loaded, &player));
    folder_close(first);
    ck_assert_int_eq(start_and_quit(), LOADED_SAVE);
}

TEST(a_profile_that_would_not_open_again_is_not_saved_over_a_good_one)
{
    OWNED profile player = random_player(1, 300);
    scratch_save(&player);
    data_folder *folder = start();
    loaded.variants[NF_CLASSIC].slots[OPPONENT_FRIEND].current.shown = NF_MAX_MOVES;
    ck_assert_int_eq(folder_save(folder, &loaded).status, STORE_SAVE_DAMAGED);
    folder_close(folder);
    ck_assert(scratch_holds(&player));
}

TEST(a_game_file_is_named_after_the_day_and_overwrites_nothing)
{
    file_path written;
    scratch_write_text("game-2024-03-05-1.ninefold", "1. b2");
    ck_assert_int_eq(export_game(NULL, "1. e5", SOME_DAY, &written).status, STORE_OK);
    ck_assert_str_eq(scratch_read("game-2024-03-05-1.ninefold"), "1. b2");
    ck_assert_str_eq(scratch_read("game-2024-03-05-2.ninefold"), "1. e5");
}

TEST(a_code_file_goes_to_the_documents_folder_or_else_home_and_overwrites_nothing)
{
    OWNED profile player = random_player(1, 300);
    const file_path documents = scratch_path("Documentos");
    file_path written;
    scratch_write_text("ninefold-code-1.txt", "an older one");
    scratch_write_text("user-dirs.dirs",
                       "# Made by hand\nXDG_DOCUMENTS_DIR=\"$HOME/Documentos\"\n");
    setenv("XDG_CONFIG_HOME", scratch_folder(), true);
    ck_assert_int_eq(export_code(NULL, &player, &written).status, STORE_OK);
    const char *text = scratch_read("ninefold-code-2.txt");
    ck_assert_int_eq(code_read(text, strlen(text), &loaded).status, STORE_OK);
    ck_assert_str_eq(scratch_read("ninefold-code-1.txt"), "an older one");

    ck_assert_int_eq(mkdir(documents.text, 0700), 0);
    ck_assert_int_eq(export_code(NULL, &player, &written).status, STORE_OK);
    ck_assert_ptr_nonnull(strstr(written.text, "/Documentos/ninefold-code-1.txt"));
    unlink(written.text);
}
