/* The searching threads. These also run under TSan. */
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
    return (job){.kind = JOB_MOVE,
                 .number = number,
                 .position = nf_position_start(NF_ULTIMATE),
                 .level = level};
}

static workers team;

static job_answer await(void)
{
    job_answer answer;
    while (!mailbox_collect(team.lanes[MOVE_LANE].box, &answer)) {
        ck_assert(mailbox_is_busy(team.lanes[MOVE_LANE].box));
        pause_briefly(500);
    }
    return answer;
}

TEST(only_the_latest_request_is_answered)
{
    ck_assert(workers_start(&team, job_run, 2));
    for (uint32_t round = 0; round < 40; round++) {
        const job slow = request_for(2 * round, nf_level_strongest(NF_ULTIMATE));
        const job quick = request_for(2 * round + 1, NF_EASY);
        workers_ask(&team, MOVE_LANE, &slow);
        pause_briefly(200L * round);
        workers_ask(&team, MOVE_LANE, &quick);
        const job_answer answer = await();
        ck_assert_int_eq(answer.number, quick.number);
        ck_assert_int_eq(nf_position_check(&quick.position, answer.move), NF_OK);
    }
    workers_stop(&team, MAILBOX_FOREVER);
}

TEST(a_review_on_several_threads_is_cancelled_and_then_finished_in_slices)
{
    static job request;
    static const nf_move moves[] = {40, 36, 4, 39};
    request.kind = JOB_REVIEW;
    request.position = nf_position_start(NF_ULTIMATE);
    ck_assert_int_eq(review_open(&request.review, &request.position, moves, sizeof moves), NF_OK);
    ck_assert(workers_start(&team, job_run, 3));
    workers_ask(&team, MOVE_LANE, &request);
    pause_briefly(2000);
    while (!review_is_done(&request.review)) {
        request.number++;
        workers_ask(&team, MOVE_LANE, &request);
        const job_answer answer = await();
        ck_assert(answer.number == request.number && answer.status == NF_OK);
        request.review = answer.review;
    }
    ck_assert(!grade_is_good(review_grade(&request.review, 2)));
    workers_stop(&team, MAILBOX_FOREVER);
}

static atomic_int begun;
static atomic_int stopped;

/* Work with no end of its own. */
static void work_until_stopped(nf_engine *engine, const job *request, nf_limits limits,
                               uint32_t threads, job_answer *answer)
{
    (void)engine, (void)request, (void)threads, (void)answer;
    const bool can_be_stopped = limits.should_stop != NULL && !limits.should_stop(limits.context);
    begun++;
    while (can_be_stopped && !limits.should_stop(limits.context)) {
        pause_briefly(100);
    }
    stopped += can_be_stopped;
}

TEST(work_under_way_is_stopped_by_the_next_request_and_by_quitting)
{
    ck_assert(workers_start(&team, work_until_stopped, 1));
    const job request = request_for(0, NF_EASY);
    for (int asked = 1; asked <= 2; asked++) {
        workers_ask(&team, MOVE_LANE, &request);
        while (begun < asked) {
            pause_briefly(100);
        }
    }
    workers_stop(&team, MAILBOX_FOREVER);
    ck_assert_int_eq(stopped, 2);
}

static void search_or_work_until_stopped(nf_engine *engine, const job *request, nf_limits limits,
                                         uint32_t threads, job_answer *answer)
{
    (request->kind == JOB_MOVE ? job_run : work_until_stopped)(engine, request, limits, threads,
                                                               answer);
}

TEST(a_move_neither_waits_for_the_coach_nor_stops_it)
{
    ck_assert(workers_start(&team, search_or_work_until_stopped, 1));
    workers_ask(&team, COACH_LANE, &(job){.kind = JOB_REVIEW});
    while (begun == 0) {
        pause_briefly(100);
    }
    const job move = request_for(7, NF_EASY);
    workers_ask(&team, MOVE_LANE, &move);
    ck_assert_int_eq(await().number, 7);
    ck_assert_int_eq(stopped, 0);
    workers_stop(&team, MAILBOX_FOREVER);
}
