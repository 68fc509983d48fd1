/* kill -9 at random moments of a process that saves, ends a game, imports or migrates. */
#include "base/clock.h"
#include "store/disk/changes.h"
#include "store/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef LONG_FORM
enum { KILLS = 1000, KILLS_IN_A_CHANGE = 200 };
#else
enum { KILLS = 20, KILLS_IN_A_CHANGE = 4 };
#endif

/* Each save is numbered, in a figure that nothing else here changes. */
static uint32_t *number_of(profile *player)
{
    return &player->variants[NF_ULTIMATE].tally.drawn;
}

_Noreturn static void save_for_ever(int reports)
{
    OWNED profile player = {0};
    load_report report;
    data_folder *folder = folder_open(scratch_folder(), &player, &report);
    while (report.outcome == LOADED_SAVE &&
           write(reports, number_of(&player), sizeof(uint32_t)) == sizeof(uint32_t)) {
        ++*number_of(&player);
        if (folder_save(folder, &player).status != STORE_OK) {
            break;
        }
    }
    _exit(EXIT_FAILURE);
}

/* At any moment of work that takes so many microseconds, or soon after it. */
static void kill_within(pid_t child, uint64_t duration, random_stream *dice)
{
    const uint64_t wait = duration * random_below(dice, 1500) / 1000;
    nanosleep(&(struct timespec){(time_t)(wait / 1000000), (long)(wait % 1000000 * 1000)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
}

/* Returns the number of the last save that the process reported complete. */
static uint32_t kill_while_saving(random_stream *dice)
{
    int reports[2];
    ck_assert_int_eq(pipe(reports), 0);
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        close(reports[0]);
        save_for_ever(reports[1]);
    }
    close(reports[1]);
    uint32_t completed = 0;
    ck_assert_int_eq(read(reports[0], &completed, sizeof completed), sizeof completed);
    /* One save is timed, so that the kill can fall anywhere in the next, on any disk. */
    const uint64_t started = clock_microseconds();
    ck_assert_int_eq(read(reports[0], &completed, sizeof completed), sizeof completed);
    kill_within(child, clock_microseconds() - started, dice);
    while (read(reports[0], &completed, sizeof completed) > 0) {
    }
    close(reports[0]);
    return completed;
}

TEST(after_kill_9_the_next_start_has_the_last_save_or_a_later_one)
{
    OWNED profile expected = random_player(1, 1000);
    scratch_on_real_disk = true;
    scratch_save(&expected);
    random_stream dice = {19};
    uint32_t drafts = 0;
    uint32_t unreported = 0;
    for (uint32_t run = 0; run < KILLS; run++) {
        *number_of(&expected) = kill_while_saving(&dice);
        drafts += scratch_file_count() > 2;
        if (!scratch_holds(&expected)) {
            ++*number_of(&expected);
            unreported++;
        }
        ck_assert(scratch_holds(&expected));
    }
    printf("%d kills: %u left a draft, %u a save not yet reported\n", KILLS, drafts, unreported);
}

/* Returns whether the process had reported the change complete. */
static bool kill_while_changing(change what, uint64_t duration, random_stream *dice)
{
    int reports[2];
    ck_assert_int_eq(pipe(reports), 0);
    const pid_t child = fork();
    ck_assert_int_ge(child, 0);
    if (child == 0) {
        if (change_make(what) && write(reports[1], "!", 1) == 1) {
            pause();
        }
        _exit(EXIT_FAILURE);
    }
    close(reports[1]);
    kill_within(child, duration, dice);
    char sign = 0;
    const bool was_completed = read(reports[0], &sign, 1) == 1;
    close(reports[0]);
    return was_completed;
}

TEST_EACH(kill_9_at_a_games_end_or_in_an_import_or_migration_loses_and_doubles_nothing,
          CHANGE_COUNT)
{
    const change what = (change)_i;
    scratch_on_real_disk = true;
    change_prepare(what);
    const uint64_t started = clock_microseconds();
    ck_assert(change_make(what));
    const uint64_t duration = clock_microseconds() - started;
    random_stream dice = {(uint64_t)_i};
    uint32_t cut_short = 0;
    for (uint32_t run = 0; run < KILLS_IN_A_CHANGE; run++) {
        change_prepare(what);
        const bool was_completed = kill_while_changing(what, duration, &dice);
        change_check(what, was_completed);
        cut_short += !was_completed;
    }
    printf("%d kills: %u cut the change short\n", KILLS_IN_A_CHANGE, cut_short);
}
