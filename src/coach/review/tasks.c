/* How a review is run. Each move goes through up to three tasks: its analysis, which needs nothing
 * else; its grade, which needs the next move's; and its explanation. A task reads only what is
 * final, and every search starts from empty tables, so its result is the same on any thread and in
 * any order. Threads take the most urgent task that is ready, and share nothing but the review. */
#include "coach/review/review.h"

#include "coach/review/moments.h"

#include <pthread.h>

/* The stack that a search needs, on systems whose threads get little. */
enum { STACK_BYTES = 4 * 1024 * 1024 };

typedef struct task_board {
    game_review *review;
    const review_order *order;
    pthread_mutex_t lock; /* of the review's stages, and all below */
    pthread_cond_t changed;
    bool is_taken[NF_MAX_MOVES];
    uint32_t running;
    uint32_t started;
    bool is_stopped;
    nf_status status;
} task_board;

static bool is_ready(const task_board *board, uint32_t index, move_stage stage)
{
    const game_review *review = board->review;
    return review->stages[index] == stage && !board->is_taken[index] &&
           (stage != MOVE_ANALYSED || index + 1 == review->move_count ||
            review_has(review, index + 1));
}

/* A grade comes first, as the other grades wait for it, and an explanation last. */
static bool find_task(const task_board *board, uint32_t *index)
{
    static const move_stage by_urgency[] = {MOVE_ANALYSED, MOVE_WAITING, MOVE_GRADED};
    for (size_t rank = 0; rank < COUNT_OF(by_urgency); rank++) {
        for (*index = board->review->move_count; (*index)-- > 0;) {
            if (is_ready(board, *index, by_urgency[rank])) {
                return true;
            }
        }
    }
    return false;
}

typedef struct task {
    uint32_t index;
    move_stage stage; /* that the move is at, and then that it has reached */
    position_analysis analysis;
    move_judgement judgement;
} task;

static void explain(const game_review *review, coach_budget *budget, const position_analysis *next,
                    task *work)
{
    const nf_move move = review->moves[work->index];
    move_judgement *judgement = &work->judgement;
    *judgement = judge_explain(budget, &work->analysis, move, next);
    const nf_move reply = next != NULL ? review->moves[work->index + 1] : NF_NO_MOVE;
    judgement->went_unpunished =
        next != NULL && judgement->played.step_count > 1 &&
        reply != judgement->played.line.moves[1] && !grade_is_good(grade_of(next, reply)) &&
        !move_wins_board(&next->position, reply) &&
        2 * analysis_loss(next, reply) >= analysis_loss(&work->analysis, move);
    judgement->is_teachable = moment_is_teachable(
        budget, &work->analysis, review->ratings[judgement->played.mover], judgement);
}

static void perform(const game_review *review, coach_budget *budget, task *work)
{
    const uint32_t index = work->index;
    const nf_move move = review->moves[index];
    const position_analysis *next =
        index + 1 < review->move_count ? &review->analyses[index + 1] : NULL;
    work->analysis = review->analyses[index];
    if (work->stage == MOVE_WAITING) {
        judge_analyse(budget, &review->analyses[index].position, move, &work->analysis);
        work->stage = MOVE_ANALYSED;
    } else if (work->stage == MOVE_ANALYSED) {
        judge_settle(budget, &work->analysis, move, next);
        work->judgement = grade_judge(&work->analysis, move);
        work->stage = judge_has_more(&work->judgement) ? MOVE_GRADED : MOVE_EXPLAINED;
    } else {
        explain(review, budget, next, work);
        work->stage = MOVE_EXPLAINED;
    }
}

/* Other threads may be reading an analysis once it is graded, so it is never written again. */
static void keep(game_review *review, const task *work)
{
    if (review->stages[work->index] < MOVE_GRADED) {
        review->analyses[work->index] = work->analysis;
    }
    review->judgements[work->index] = work->judgement;
    review->stages[work->index] = (uint8_t)work->stage;
}

static void work_through(task_board *board, nf_engine *engine)
{
    coach_budget budget = budget_open(engine, &board->order->limits);
    const uint32_t most = board->order->most_tasks;
    pthread_mutex_lock(&board->lock);
    while (!board->is_stopped && board->status == NF_OK && (most == 0 || board->started < most)) {
        task work = {0};
        if (!find_task(board, &work.index)) {
            if (board->running == 0) {
                break;
            }
            pthread_cond_wait(&board->changed, &board->lock);
            continue;
        }
        work.stage = board->review->stages[work.index];
        board->is_taken[work.index] = true;
        board->running++;
        board->started++;
        pthread_mutex_unlock(&board->lock);
        perform(board->review, &budget, &work);
        const bool was_stopped = budget_is_stopped(&budget);
        pthread_mutex_lock(&board->lock);
        if (budget.failure == NF_OK && !was_stopped) {
            keep(board->review, &work);
        }
        board->is_stopped |= was_stopped;
        board->status = budget.failure != NF_OK ? budget.failure : board->status;
        board->is_taken[work.index] = false;
        board->running--;
        pthread_cond_broadcast(&board->changed);
    }
    pthread_mutex_unlock(&board->lock);
}

/* A helper that gets no engine leaves the work to the others. */
static void *help(void *board)
{
    nf_engine *engine = nf_engine_create();
    if (engine != NULL) {
        work_through(board, engine);
    }
    nf_engine_destroy(engine);
    return NULL;
}

nf_status review_run(game_review *review, nf_engine *engine, const review_order *order)
{
    task_board board = {review, order, PTHREAD_MUTEX_INITIALIZER, PTHREAD_COND_INITIALIZER,
                        .status = NF_OK};
    const bool is_quick = nf_position_game(&review->analyses[0].position) == NF_CLASSIC;
    const uint32_t threads = is_quick ? 1 : order->threads;
    pthread_t helpers[NF_MAX_THREADS];
    uint32_t count = 0;
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) == 0) {
        pthread_attr_setstacksize(&attributes, STACK_BYTES);
        while (count + 1 < threads && count < NF_MAX_THREADS &&
               pthread_create(&helpers[count], &attributes, help, &board) == 0) {
            count++;
        }
        pthread_attr_destroy(&attributes);
    }
    work_through(&board, engine);
    while (count > 0) {
        pthread_join(helpers[--count], NULL);
    }
    pthread_cond_destroy(&board.changed);
    pthread_mutex_destroy(&board.lock);
    return board.status;
}
