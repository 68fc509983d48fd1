/* The searching thread. These also run under TSan. */
#include "sdl/worker.h"
#include "support/test.h"

#include <time.h>

static void pause_briefly(long microseconds)
{
    nanosleep(&(struct timespec){.tv_nsec = 1000 * microseconds}, NULL);
}

static think_request request_for(uint32_t number, nf_level level)
{
    return (think_request){
        .number = number, .position = nf_position_start(NF_ULTIMATE), .level = level};
}

static think_answer await(worker *thread)
{
    think_answer answer;
    while (!worker_collect(thread, &answer)) {
        ck_assert(worker_is_busy(thread));
        pause_briefly(500);
    }
    return answer;
}

TEST(only_the_latest_request_is_answered)
{
    worker *thread = worker_start(2);
    for (uint32_t round = 0; round < 40; round++) {
        const think_request slow = request_for(2 * round, nf_level_strongest(NF_ULTIMATE));
        const think_request quick = request_for(2 * round + 1, NF_EASY);
        worker_ask(thread, &slow);
        pause_briefly(200L * round);
        worker_ask(thread, &quick);
        const think_answer answer = await(thread);
        ck_assert_int_eq(answer.number, quick.number);
        ck_assert_int_eq(nf_position_check(&quick.position, answer.move), NF_OK);
        ck_assert(!worker_is_busy(thread));
    }
    worker_stop(thread);
}

TEST(a_cancelled_search_leaves_no_answer)
{
    worker *thread = worker_start(2);
    think_answer answer;
    for (uint32_t round = 0; round < 20; round++) {
        const think_request request = request_for(round, round % 2 ? NF_EXPERT : NF_EASY);
        worker_ask(thread, &request);
        pause_briefly(300L * round);
        worker_cancel(thread);
        pause_briefly(2000);
        ck_assert(!worker_collect(thread, &answer) && !worker_is_busy(thread));
    }
    const think_request last = request_for(20, NF_EXPERT);
    worker_ask(thread, &last);
    worker_stop(thread);
}
