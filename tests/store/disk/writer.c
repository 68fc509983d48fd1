/* The writer's thread, with a disk that is as slow as a test likes. */
#include "store/disk/writer.h"
#include "store/save/save.h"
#include "store/scratch.h"

#include <stdatomic.h>
#include <time.h>

static atomic_bool stuck;
static atomic_bool reached_disk;
static atomic_int write_error;
static atomic_uint renames;

static void pause_briefly(void)
{
    nanosleep(&(struct timespec){.tv_nsec = 200000}, NULL);
}

static int slow_disk(const char *call)
{
    reached_disk = true;
    do {
        pause_briefly();
    } while (stuck);
    renames += strcmp(call, "rename") == 0;
    return strcmp(call, "write") == 0 ? write_error : 0;
}

static profile player;
static data_folder *folder;
static writer *thread;
static write_result results[WRITE_JOB_COUNT];

static void start(void)
{
    load_report report;
    player = new_player();
    folder = folder_open(scratch_folder(), &player, &report);
    disk_interfere = slow_disk;
    thread = writer_start(folder);
}

static store_error stop(void)
{
    const store_error error = writer_stop(thread);
    disk_interfere = NULL;
    folder_close(folder);
    return error;
}

static void collect(void)
{
    for (write_result result; writer_collect(thread, &result);) {
        past_games_free(&results[result.job].list);
        results[result.job] = result;
    }
}

static void wait_for_results(void)
{
    while (writer_is_busy(thread)) {
        collect();
        pause_briefly();
    }
}

static void win_and_keep(void)
{
    play_new_game(&player, WINNING_LINE);
    writer_keep_game(thread, &last_finished);
    writer_save(thread, &player);
}

static uint32_t lines_of_history(void)
{
    uint32_t count = 0;
    for (const char *text = scratch_read("history.jsonl"); *text != '\0'; text++) {
        count += *text == '\n';
    }
    return count;
}

/* A call that waited for the disk would hang here. */
TEST(while_the_disk_is_stuck_no_call_waits_and_then_only_the_newest_save_is_written)
{
    start();
    stuck = true;
    writer_save(thread, &player);
    while (!reached_disk) {
        pause_briefly();
    }
    for (uint32_t played = 0; played < 20; played++) {
        win_and_keep();
        writer_list_games(thread);
        writer_export_code(thread, &player);
        ck_assert(writer_is_busy(thread) && !writer_collect(thread, &results[0]));
    }
    stuck = false;
    wait_for_results();
    ck_assert_uint_eq(renames, 4); /* two saves, each with its backup */
    ck_assert_uint_eq(results[LIST_PAST_GAMES].list.counts[NF_CLASSIC], 20);
    ck_assert_ptr_nonnull(strstr(results[WRITE_CODE_FILE].path.text, "ninefold-code-1.txt"));
    ck_assert_int_eq(stop().status, STORE_OK);
    ck_assert(scratch_holds(&player));
}

TEST_EACH(quitting_waits_for_every_game_and_the_last_save, 3)
{
    start();
    random_stream dice = {(uint64_t)_i};
    uint32_t kept = 0;
    for (uint32_t action = 0; action < 500; action++) {
        act_at_random(&player, &dice);
        if (games_finished > 0) {
            games_finished = 0;
            writer_keep_game(thread, &last_finished);
            writer_list_games(thread);
            kept++;
        }
        writer_save(thread, &player);
        if (action % 50 == 0) {
            collect();
        }
        pause_briefly();
    }
    ck_assert_int_eq(stop().status, STORE_OK);
    ck_assert(scratch_holds(&player));
    ck_assert_uint_eq(lines_of_history(), kept);
}

TEST_EACH(what_a_full_disk_refused_is_reported_and_written_once_there_is_room, 2)
{
    start();
    write_error = ENOSPC;
    win_and_keep();
    wait_for_results();
    ck_assert_int_eq(results[WRITE_SAVE].error.system_error, ENOSPC);
    ck_assert_int_eq(results[WRITE_PAST_GAMES].error.system_error, ENOSPC);
    write_error = 0;
    if (_i == 0) { /* by the next save, or else by quitting */
        writer_save(thread, &player);
        wait_for_results();
        ck_assert_int_eq(results[WRITE_SAVE].error.status, STORE_OK);
        ck_assert_int_eq(results[WRITE_PAST_GAMES].error.status, STORE_OK);
    }
    ck_assert_int_eq(stop().status, STORE_OK);
    ck_assert(scratch_holds(&player));
    ck_assert_uint_eq(lines_of_history(), 1);
}

TEST(quitting_says_so_when_the_last_save_still_fails)
{
    start();
    write_error = ENOSPC;
    win_and_keep();
    ck_assert_int_eq(stop().system_error, ENOSPC);
}

TEST(a_save_that_follows_a_failed_import_still_keeps_the_profile_from_before_it)
{
    start();
    OWNED profile before = random_player(1, 200);
    write_error = ENOSPC;
    writer_save_import(thread, &before, &player);
    wait_for_results();
    write_error = 0;
    win_and_keep();
    ck_assert_int_eq(stop().status, STORE_OK);
    const char *text = scratch_read("before-import.json");
    OWNED profile kept = {0};
    ck_assert_int_eq(save_read(text, strlen(text), &kept).status, STORE_OK);
    ck_assert(same_profile(&kept, &before) && scratch_holds(&player));
}

TEST(two_imports_that_wait_for_the_disk_each_keep_their_way_back)
{
    start();
    OWNED profile first = random_player(1, 200);
    OWNED profile second = random_player(2, 200);
    write_error = ENOSPC;
    writer_save_import(thread, &first, &second);
    writer_save_import(thread, &second, &player);
    wait_for_results();
    write_error = 0;
    ck_assert_int_eq(stop().status, STORE_OK);
    ck_assert(scratch_file_holds("before-import-1.json", &first));
    ck_assert(scratch_file_holds("before-import.json", &second));
}

TEST_EACH(quitting_keeps_the_games_of_a_save_that_was_deleted_or_replaced, 2)
{
    start();
    win_and_keep();
    wait_for_results();
    scratch_clear();
    OWNED profile other = random_player(1, 200);
    char *text = save_write(&other);
    if (_i == 1) {
        scratch_write_text("save.json", text);
    }
    free(text);
    const store_error error = stop();
    ck_assert_str_eq(error.detail, _i == 0 ? "" : "unsaved-1.json");
    ck_assert(scratch_holds(_i == 0 ? &player : &other));
    ck_assert(_i == 0 || scratch_file_holds("unsaved-1.json", &player));
}

TEST(without_a_folder_nothing_is_saved_but_a_list_still_comes)
{
    ck_assert_uint_eq(scratch_file_count(), 0);
    player = new_player();
    thread = writer_start(NULL);
    win_and_keep();
    writer_list_games(thread);
    wait_for_results();
    ck_assert_int_eq(results[LIST_PAST_GAMES].job, LIST_PAST_GAMES);
    ck_assert_int_eq(stop().status, STORE_OK);
    ck_assert_uint_eq(scratch_file_count(), 0);
}
