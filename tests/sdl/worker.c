/* The searching thread. These also run under TSan. */
#include "sdl/threads/worker.h"
#include "support/test.h"

#include <stdatomic.h>
#include <time.h>

static void pause_briefly(long microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

static job request_for(uint32_t number, nf_level level)
{
    return (job){.number = number, .position = nf_position_start(NF_ULTIMATE), .level = level};
}

static worker thread;

static job_answer await(void)
{
    job_answer answer;
    while (!mailbox_collect(thread.box, &answer)) {
        ck_assert(mailbox_is_busy(thread.box));
        pause_briefly(500);
    }
    return answer;
}

TEST(only_the_latest_request_is_answered)
{
    ck_assert(worker_start(&thread, job_run, 2));
    for (uint32_t round = 0; round < 40; round++) {
        const job slow = request_for(2 * round, nf_level_strongest(NF_ULTIMATE));
        const job quick = request_for(2 * round + 1, NF_EASY);
        worker_ask(&thread, &slow);
        pause_briefly(200L * round);
        worker_ask(&thread, &quick);
        const job_answer answer = await();
        ck_assert_int_eq(answer.number, quick.number);
        ck_assert_int_eq(nf_position_check(&quick.position, answer.move), NF_OK);
    }
    worker_stop(&thread, MAILBOX_FOREVER);
}

static atomic_int begun;
static atomic_int stopped;

/* Work with no end of its own. */
static void work_until_stopped(nf_engine *engine, const job *request, nf_limits limits,
                               job_answer *answer)
{
    (void)engine, (void)request, (void)answer;
    const bool can_be_stopped = limits.should_stop != NULL && !limits.should_stop(limits.context);
    begun++;
    while (can_be_stopped && !limits.should_stop(limits.context)) {
        pause_briefly(100);
    }
    stopped += can_be_stopped;
}

TEST(work_under_way_is_stopped_by_the_next_request_and_by_quitting)
{
    ck_assert(worker_start(&thread, work_until_stopped, 1));
    const job request = request_for(0, NF_EASY);
    for (int asked = 1; asked <= 2; asked++) {
        worker_ask(&thread, &request);
        while (begun < asked) {
            pause_briefly(100);
        }
    }
    worker_stop(&thread, MAILBOX_FOREVER);
    ck_assert_int_eq(stopped, 2);
}
