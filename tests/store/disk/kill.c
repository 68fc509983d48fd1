/* kill -9 at random moments of a process that does nothing but start and save. */
#include "base/clock.h"
#include "store/scratch.h"

#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#ifdef LONG_FORM
enum { KILLS = 1000 };
#else
enum { KILLS = 20 };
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
    const uint64_t wait = (clock_microseconds() - started) * random_below(dice, 1500) / 1000;
    nanosleep(&(struct timespec){(time_t)(wait / 1000000), (long)(wait % 1000000 * 1000)}, NULL);
    kill(child, SIGKILL);
    int status = 0;
    ck_assert(waitpid(child, &status, 0) == child && WIFSIGNALED(status));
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
