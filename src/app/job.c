#include "app/job.h"

#include "play/level.h"

#include <string.h>

/* A review comes back in slices, so that its graph fills in and little is lost when it is
 * cancelled. Threads wait for one another at the end of each, so they get longer ones. */
enum { TASKS_ALONE = 2, TASKS_FOR_EACH_THREAD = 10 };

static bool same_review(const game_review *one, const game_review *other)
{
    return review_progress(one) == review_progress(other) && one->move_count == other->move_count &&
           memcmp(one->moves, other->moves, one->move_count) == 0;
}

bool job_equal(const job *one, const job *other)
{
    return one->kind == other->kind && nf_position_equal(&one->position, &other->position) &&
           one->level == other->level && one->rating == other->rating && one->move == other->move &&
           one->time_ms == other->time_ms && one->worth_explaining == other->worth_explaining &&
           (one->kind == JOB_REVIEW ? same_review(&one->review, &other->review)
                                    : one->one_thread == other->one_thread);
}

static nf_status work_out(nf_engine *engine, const job *wanted, const nf_limits *limits,
                          uint32_t threads, job_answer *answer)
{
    const nf_position *position = &wanted->position;
    switch (wanted->kind) {
    case JOB_MOVE: {
        nf_report report = {.move = NF_NO_MOVE};
        const nf_status status =
            wanted->level == LEVEL_EVEN
                ? nf_engine_choose_rated(engine, position, wanted->rating, limits, &report)
                : nf_engine_choose(engine, position, wanted->level, limits, &report);
        answer->move = report.move;
        answer->chance = (float)report.chance;
        return status;
    }
    case JOB_HINT:
        return reason_hint(engine, position, limits, &answer->hint);
    case JOB_ANALYSIS:
        return analysis_make(engine, position, limits, &answer->analysis);
    case JOB_JUDGE:
        return judge_move(engine, position, wanted->move, wanted->worth_explaining, limits,
                          &answer->judgement);
    case JOB_EXPLAIN: {
        coach_budget budget = budget_open(engine, limits);
        answer->judgement = judge_explain(&budget, &wanted->analysis, wanted->move, NULL);
        return budget.failure;
    }
    case JOB_REPLY:
        return judge_reply(engine, position, limits, &answer->reply);
    case JOB_REVIEW:
        answer->review = wanted->review;
        return review_run(
            &answer->review, engine,
            &(review_order){*limits, threads,
                            threads > 1 ? TASKS_FOR_EACH_THREAD * threads : TASKS_ALONE});
    case JOB_PUZZLE:
        return puzzle_from_position(engine, position, limits, &answer->puzzle);
    case JOB_ATTEMPT:
        return puzzle_attempt(engine, &wanted->puzzle, position, wanted->move, limits,
                              &answer->attempt);
    case JOB_NONE:
        break;
    }
    return NF_OUT_OF_RANGE;
}

void job_run(nf_engine *engine, const job *wanted, nf_limits limits, uint32_t threads,
             job_answer *answer)
{
    threads = wanted->one_thread ? 1 : threads;
    /* Where threads are refused, the search goes on with those that it had. */
    (void)nf_engine_set_threads(engine, threads);
    limits.seed = wanted->seed;
    limits.time_ms = limits.nodes == 0 ? wanted->time_ms : 0;
    answer->number = wanted->number;
    answer->status = work_out(engine, wanted, &limits, threads, answer);
}
