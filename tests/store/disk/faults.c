/* Each system call in turn fails, is interrupted, or is the last before a crash. */
#include "store/disk/changes.h"
#include "store/disk/history.h"
#include "store/scratch.h"

#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef enum fault { FAILS_ONCE, FAILS_FROM_THEN_ON, INTERRUPTED, CRASHES, FAULT_COUNT } fault;

/* How the process that met the fault ended. */
enum { SUCCEEDED, REPORTED_FAILURE, CRASHED, NEVER_MET_IT };

static fault kind_of_fault;
static int32_t calls_before_fault;

static int strike(const char *call)
{
    const int32_t left = calls_before_fault--;
    if (left > 0 || (left < 0 && kind_of_fault != FAILS_FROM_THEN_ON)) {
        return 0;
    }
    if (kind_of_fault == CRASHES) {
        _exit(CRASHED);
    }
    if (kind_of_fault == INTERRUPTED) {
        return strstr("fstat lseek", call) == NULL ? EINTR : 0; /* those two never wait */
    }
    return EIO;
}

static void arm(void)
{
    disk_write_limit = 3000; /* so that a save takes several writes */
    disk_interfere = strike;
}

/* Runs `work` in a process of its own, where it arms the fault. */
static int meet_fault(bool (*work)(void), fault kind, int32_t call)
{
    kind_of_fault = kind;
    calls_before_fault = call;
    const pid_t child = fork();
    if (child == 0) {
        const bool succeeded = work();
        _exit(calls_before_fault >= 0 ? NEVER_MET_IT : succeeded ? SUCCEEDED : REPORTED_FAILURE);
    }
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFEXITED(status));
    ck_assert(kind != INTERRUPTED || WEXITSTATUS(status) != REPORTED_FAILURE);
    return WEXITSTATUS(status);
}

static profile older;
static profile newer;

static void make_profiles(void)
{
    older = random_player(1, 200);
    newer = random_player(2, 200);
}

static data_folder *open_scratch(void)
{
    OWNED profile loaded = copy_of(&newer);
    load_report report;
    return folder_open(scratch_folder(), &loaded, &report);
}

static bool save_newer(void)
{
    data_folder *folder = open_scratch();
    arm();
    return folder_save(folder, &newer).status == STORE_OK;
}

TEST_EACH(whichever_call_of_a_save_fails_the_old_save_or_the_new_is_whole, FAULT_COUNT)
{
    make_profiles();
    int32_t call = 0;
    for (int ending = SUCCEEDED; ending != NEVER_MET_IT; call++) {
        scratch_save(&older); /* over whatever the last fault left */
        ck_assert_uint_eq(scratch_file_count(), 2);
        ending = meet_fault(save_newer, (fault)_i, call);
        const bool may_be_old = ending == REPORTED_FAILURE || ending == CRASHED;
        ck_assert(scratch_holds(&newer) || (may_be_old && scratch_holds(&older)));
        ck_assert(scratch_file_holds("backup.json", &newer) ||
                  scratch_file_holds("backup.json", &older));
    }
    ck_assert_int_gt(call, 20);
}

static bool import_newer(void)
{
    data_folder *folder = open_scratch();
    arm();
    return folder_keep_way_back(folder, &older).status == STORE_OK &&
           folder_save(folder, &newer).status == STORE_OK;
}

TEST_EACH(whichever_call_of_an_import_fails_the_save_as_it_was_is_kept, FAULT_COUNT)
{
    make_profiles();
    for (int32_t call = 0, ending = SUCCEEDED; ending != NEVER_MET_IT; call++) {
        scratch_clear();
        scratch_save(&older);
        scratch_write_text("before-import.json", "earlier");
        ending = meet_fault(import_newer, (fault)_i, call);
        ck_assert(strcmp(scratch_read("before-import.json"), "earlier") == 0 ||
                  strcmp(scratch_read("before-import-1.json"), "earlier") == 0);
        ck_assert((ending != SUCCEEDED && scratch_holds(&older)) ||
                  (scratch_holds(&newer) && scratch_file_holds("before-import.json", &older)));
    }
}

static bool start_and_save(void)
{
    arm();
    OWNED profile loaded = copy_of(&newer);
    load_report report;
    data_folder *folder = folder_open(scratch_folder(), &loaded, &report);
    return folder != NULL && folder_save(folder, &loaded).status == STORE_OK;
}

TEST_EACH(whichever_call_of_a_repair_fails_neither_the_backup_nor_the_damaged_save_is_lost,
          FAULT_COUNT)
{
    make_profiles();
    for (int32_t call = 0, ending = SUCCEEDED; ending != NEVER_MET_IT; call++) {
        scratch_clear();
        scratch_save(&older);
        scratch_write_text("save.json", "damaged");
        ending = meet_fault(start_and_save, (fault)_i, call);
        folder_close(open_scratch());
        ck_assert(scratch_holds(&older));
        ck_assert(strcmp(scratch_read("save-damaged-1.json"), "damaged") == 0 ||
                  strcmp(scratch_read("save-damaged-2.json"), "damaged") == 0);
    }
}

static change under_way;

static bool make_change(void)
{
    disk_interfere = strike;
    return change_make(under_way);
}

TEST_EACH(whichever_call_fails_around_a_new_archive_nothing_is_lost_or_doubled, 2 * CHANGE_COUNT)
{
    under_way = (change)(_i / 2);
    int32_t call = 0;
    for (int ending = SUCCEEDED; ending != NEVER_MET_IT; call++) {
        change_prepare(under_way);
        ending = meet_fault(make_change, _i % 2 == 0 ? FAILS_ONCE : CRASHES, call);
        change_check(under_way, ending == SUCCEEDED || ending == NEVER_MET_IT);
    }
    ck_assert_int_gt(call, 40);
}

static past_game ended;

static bool append_game(void)
{
    arm();
    disk_write_limit = 50;
    return history_append(scratch_folder(), &ended).status == STORE_OK;
}

TEST_EACH(whichever_call_of_an_append_fails_the_history_keeps_its_games, FAULT_COUNT)
{
    OWNED profile player = new_player();
    play_moves(&player, WINNING_LINE);
    ended = last_finished;
    for (int32_t call = 0, ending = SUCCEEDED; ending != NEVER_MET_IT; call++) {
        scratch_clear();
        history_append(scratch_folder(), &ended);
        const size_t line_length = strlen(scratch_read("history.jsonl"));
        ended.id++;
        ending = meet_fault(append_game, (fault)_i, call);
        if (ending != SUCCEEDED && ending != NEVER_MET_IT) {
            history_append(scratch_folder(), &ended);
        }
        past_games list;
        ck_assert_int_eq(history_read(scratch_folder(), &list).status, STORE_OK);
        ck_assert(list.counts[NF_CLASSIC] == 2 && list.unreadable == 0);
        past_games_free(&list);
        if (_i == FAILS_ONCE || _i == INTERRUPTED) {
            ck_assert_uint_eq(strlen(scratch_read("history.jsonl")), 2 * line_length);
        }
    }
}

static char calls[512];

static int note(const char *call)
{
    if (strstr("write fsync rename", call) != NULL) {
        snprintf(calls + strlen(calls), sizeof calls - strlen(calls), "%s ", call);
    }
    return 0;
}

/* Killing a process loses nothing that it wrote. A power cut loses all that was not synced. */
TEST(a_file_is_synced_before_it_is_renamed_and_its_folder_after)
{
    make_profiles();
    disk_interfere = note;
    scratch_save(&older);
    ck_assert_str_eq(calls, "write fsync rename fsync write fsync rename fsync ");
}
