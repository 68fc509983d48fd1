/* The older results, which stand in results.bin and its copy. */
#include "store/careers.h"
#include "store/save/save.h"
#include "store/scratch.h"

#include <stdio.h>

enum { GAMES = 3000 };

static const char *const COPIES[] = {"results.bin", "results-backup.bin"};

static profile loaded;
static load_report report;

static data_folder *start(void)
{
    profile_free(&loaded);
    loaded = new_player();
    return folder_open(scratch_folder(), &loaded, &report);
}

static void save(data_folder *folder, const profile *player)
{
    EXPECT(folder_save(folder, player).status == STORE_OK);
}

static void delete_file(const char *name)
{
    const file_path path = scratch_path(name);
    ck_assert_int_eq(remove(path.text), 0);
}

static file_content content_of(const char *name)
{
    const file_path path = scratch_path(name);
    file_content content = {0};
    ck_assert_int_eq(file_read(path.text, &content).status, STORE_OK);
    return content;
}

/* Frees `expected`. */
static void expect_content(const char *name, file_content expected)
{
    const file_content found = content_of(name);
    ck_assert(found.length == expected.length &&
              memcmp(found.bytes, expected.bytes, found.length) == 0);
    free(found.bytes);
    free(expected.bytes);
}

typedef enum mishap { DELETED, EMPTIED, CUT, ONE_BIT_WRONG, ANOTHERS, MISHAP_COUNT } mishap;

/* `anothers` is the archive of another player with as many games. */
static void spoil(const char *name, mishap how, const file_content *anothers)
{
    const file_content content = content_of(name);
    content.bytes[5] ^= how == ONE_BIT_WRONG ? 1 : 0; /* in the first id, so it still unpacks */
    const file_content *written = how == ANOTHERS ? anothers : &content;
    scratch_write(name, written->bytes, how == EMPTIED ? 0 : written->length - (how == CUT));
    free(content.bytes);
    if (how == DELETED) {
        delete_file(name);
    }
}

static file_content anothers_archive(void)
{
    OWNED profile other = veteran(GAMES);
    scratch_save(&other);
    const file_content content = content_of(COPIES[0]);
    scratch_clear();
    return content;
}

TEST(a_save_stays_small_and_every_restart_has_all_the_results)
{
    OWNED profile player = new_player();
    data_folder *folder = start();
    for (uint32_t round = 0; player.results.count < GAMES; round++) {
        add_career(&player, round < 10       ? 67
                            : round % 2 == 0 ? 190
                                             : 39 + round % 3); /* on both sides of each limit */
        save(folder, &player);
        ck_assert(scratch_holds(&player));
        ck_assert_uint_lt(strlen(scratch_read("save.json")), 20000);
        if (round % 3 == 0) {
            folder_close(folder);
            folder = start();
        }
    }
    folder_close(folder);
    ck_assert_uint_eq(scratch_file_count(), 4);
}

static uint32_t renames;

static int count_renames(const char *call)
{
    renames += strcmp(call, "rename") == 0;
    return 0;
}

TEST(saving_a_game_does_not_write_the_archive_again)
{
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    data_folder *folder = start();
    disk_interfere = count_renames;
    play_new_game(&player, WINNING_LINE);
    save(folder, &player);
    ck_assert_uint_eq(renames, 2);
    folder_close(folder);
}

TEST(a_reset_reaches_the_archived_results_and_leaves_the_rating)
{
    OWNED profile player = veteran(GAMES);
    player.kind = NF_ULTIMATE;
    scratch_save(&player);
    data_folder *folder = start();
    session_reset_record(at(&loaded));
    save(folder, &loaded);
    folder_close(folder);
    folder_close(start());
    ck_assert(record_is_blank(record_of(&loaded)) && loaded.results.count == GAMES);
    ck_assert(same_rating_history(&loaded.rating, &player.rating));
}

/* The count stays the same, so only the content can tell that the archive is out of date. */
TEST_EACH(a_change_to_one_archived_result_is_saved, 6)
{
    OWNED profile player = veteran(GAMES);
    data_folder *folder = start();
    save(folder, &player);
    ck_assert(results_reserve(&player.results, 0));
    result_entry *entry = &player.results.entries[0];
    entry->hints = _i == 0;
    entry->resigned = _i == 1;
    entry->day -= _i == 2;
    entry->rating = (uint16_t)(entry->rating + (_i == 3));
    entry->recorded = _i == 4 ? NOT_COUNTED : entry->recorded;
    entry->row = _i == 5 ? NF_EASY : entry->row;
    profile_recount(&player);
    save(folder, &player);
    folder_close(folder);
    ck_assert(scratch_holds(&player));
}

TEST(a_snapshot_shares_the_results_until_a_game_ends_and_then_keeps_its_own)
{
    OWNED profile player = veteran(GAMES);
    OWNED profile snapshot = copy_of(&player);
    const uint64_t hash = results_hash(&snapshot.results, GAMES);
    play_moves(&player, "a1 b2");
    ck_assert_ptr_eq(player.results.entries, snapshot.results.entries);
    play_new_game(&player, WINNING_LINE);
    player.kind = NF_ULTIMATE;
    session_reset_record(at(&player));
    ck_assert(player.results.count == GAMES + 1 && snapshot.results.count == GAMES);
    ck_assert_uint_eq(results_hash(&snapshot.results, GAMES), hash);
}

TEST(copying_the_way_back_over_the_save_undoes_an_import)
{
    OWNED profile before = veteran(GAMES);
    OWNED profile other = veteran(GAMES);
    OWNED profile after = copy_of(&before);
    read_in(&after, &other);
    scratch_save(&before);
    data_folder *folder = start();
    ck_assert_int_eq(folder_keep_way_back(folder, &before).status, STORE_OK);
    save(folder, &after);
    folder_close(folder);
    ck_assert(scratch_holds(&after) && after.rating.latest.games == 2 * GAMES);

    scratch_write_text("save.json", scratch_read("before-import.json"));
    folder = start();
    ck_assert(report.outcome == LOADED_SAVE && same_profile(&loaded, &before));
    save(folder, &loaded);
    folder_close(folder);
    ck_assert(scratch_holds(&before));
}

TEST_EACH(either_copy_stands_in_for_the_other_and_the_next_save_mends_it, 2 * MISHAP_COUNT)
{
    const file_content anothers = anothers_archive();
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    const file_content whole = content_of(COPIES[0]);
    spoil(COPIES[_i % 2], (mishap)(_i / 2), &anothers);
    ck_assert(scratch_holds(&player));
    scratch_save(&player);
    expect_content(COPIES[_i % 2], whole);
    free(anothers.bytes);
}

TEST_EACH(without_a_good_copy_the_save_is_refused_and_nothing_is_written, MISHAP_COUNT)
{
    const file_content anothers = anothers_archive();
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    const file_content whole = content_of(COPIES[0]);
    spoil(COPIES[0], (mishap)_i, &anothers);
    spoil(COPIES[1], (mishap)_i, &anothers);
    const uint32_t files = scratch_file_count();
    disk_interfere = count_renames;
    ck_assert_ptr_null(start());
    ck_assert(report.outcome == LOAD_HANDS_OFF && report.cause.status == STORE_ARCHIVE_MISSING);
    ck_assert(loaded.results.count == 0 && renames == 0 && scratch_file_count() == files);

    scratch_write(COPIES[0], whole.bytes, whole.length);
    ck_assert(scratch_holds(&player));
    free(whole.bytes);
    free(anothers.bytes);
}

TEST(the_backup_has_the_archived_results_too)
{
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    scratch_write_text("save.json", "damaged");
    folder_close(start());
    ck_assert(report.outcome == LOADED_BACKUP && same_profile(&loaded, &player));
    ck_assert(scratch_holds(&player));
}

/* Nobody can read these members, so nobody would notice a slip in one of them. */
TEST_EACH(one_wrong_digit_in_the_results_is_damage_and_the_backup_stands_in, 3)
{
    static const char *const MEMBERS[] = {"\"results\":", "\"hash\":", "\"count\":"};
    static const size_t INTO_THE_VALUE[] = {8, 8, 2};
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    const file_content text = content_of("save.json");
    char *digit = strstr(text.bytes, MEMBERS[_i]) + strlen(MEMBERS[_i]) + INTO_THE_VALUE[_i];
    *digit = *digit == '1' ? '2' : '1';
    scratch_write("save.json", text.bytes, text.length);
    free(text.bytes);
    folder_close(start());
    ck_assert_int_eq(report.outcome, LOADED_BACKUP);
    ck_assert(same_profile(&loaded, &player));
}

TEST_EACH(an_archive_that_is_deleted_under_an_open_game_is_written_again, 2)
{
    OWNED profile player = veteran(GAMES);
    const file_path path = scratch_path("data");
    data_folder *folder = folder_open(path.text, &loaded, &report);
    save(folder, &player);
    if (_i == 0) {
        scratch_clear();
    } else {
        delete_file("data/results.bin");
        delete_file("data/results-backup.bin");
    }
    play_new_game(&player, WINNING_LINE);
    save(folder, &player);
    folder_close(folder);
    ck_assert_int_eq(folder_peek(path.text, &loaded).outcome, LOADED_SAVE);
    ck_assert(same_profile(&loaded, &player));
    expect_content("data/results.bin", content_of("data/results-backup.bin"));
}

static const char *failing_call;

static int fail_one_kind(const char *call)
{
    return strcmp(call, failing_call) == 0 ? EIO : 0;
}

/* The disk is well, or at first cannot write, or at first cannot rename. */
TEST_EACH(a_fresh_start_never_overwrites_the_archive_of_the_damaged_save, 3)
{
    static const char *const CALLS[] = {"none", "write", "rename"};
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    const file_content whole = content_of(COPIES[0]);
    scratch_write_text("save.json", "damaged");
    scratch_write_text("backup.json", "damaged");
    failing_call = CALLS[_i];
    disk_interfere = fail_one_kind;
    data_folder *folder = start();
    ck_assert_int_eq(report.outcome, LOADED_AFRESH);
    disk_interfere = NULL;
    add_career(&loaded, GAMES);
    save(folder, &loaded);
    save(folder, &loaded);
    folder_close(folder);
    ck_assert(scratch_holds(&loaded));
    expect_content("results-damaged-1.bin", whole);
}

TEST(results_that_would_not_open_again_are_not_archived_over_good_ones)
{
    OWNED profile player = veteran(GAMES);
    scratch_save(&player);
    data_folder *folder = start();
    ck_assert(results_reserve(&loaded.results, 0));
    loaded.results.entries[0].row = FRIENDS_ROW;
    ck_assert_int_eq(folder_save(folder, &loaded).status, STORE_SAVE_DAMAGED);
    folder_close(folder);
    ck_assert(scratch_holds(&player));
}

TEST(games_that_are_kept_aside_have_all_their_results_with_them)
{
    OWNED profile player = veteran(GAMES);
    data_folder *folder = start();
    save(folder, &player);
    folder_save_aside(folder, &player, &(store_error){0});
    folder_close(folder);
    ck_assert(scratch_file_holds("unsaved-1.json", &player));
    const char *text = scratch_read("save.json");
    ck_assert_int_eq(save_read(text, strlen(text), &loaded).status, STORE_ARCHIVE_MISSING);
}
