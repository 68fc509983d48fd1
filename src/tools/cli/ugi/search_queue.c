#include "tools/cli/ugi/search_queue.h"

#include "platform/terminal.h"
#include "tools/cli/common/effort.h"
#include "tools/cli/common/played_game.h"
#include "words/errors.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>

/* A script that sends more orders than this ahead of their answers is made to wait. */
enum { QUEUE_SIZE = 256 };

struct search_queue {
    FILE *output;
    pthread_t thread;

    pthread_mutex_t lock;
    pthread_cond_t changed;
    search_order orders[QUEUE_SIZE];
    uint64_t submitted; /* orders are numbered from 0 */
    uint64_t answered;  /* also the number of the order in hand; only the thread writes it */
    bool closing;

    /* Orders below these numbers are to stop. Written under the lock, and polled without it. */
    _Atomic uint64_t stop_all_below;
    _Atomic uint64_t stop_infinite_below;

    /* The thread's own. */
    nf_engine *engine;
    uint32_t threads;
    uint32_t hash_mib;
    nf_report last_sent;
};

void ugi_send(FILE *output, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    flockfile(output);
    (void)vfprintf(output, format, arguments);
    (void)fputc('\n', output);
    (void)fflush(output);
    funlockfile(output);
    va_end(arguments);
}

void ugi_send_error(FILE *output, const char *cause)
{
    ugi_send(output, "info string error: %s", cause);
}

static const search_order *order_in_hand(const search_queue *queue)
{
    return &queue->orders[queue->answered % QUEUE_SIZE];
}

static bool should_stop(void *context)
{
    search_queue *queue = context;
    return queue->answered < queue->stop_all_below ||
           (order_in_hand(queue)->limits.infinite && queue->answered < queue->stop_infinite_below);
}

static void send_info(const nf_report *report, void *context)
{
    search_queue *queue = context;
    const sentence line = report->line_length > 0 ? move_list(report->line, report->line_length)
                                                  : move_list(&report->move, 1);
    ugi_send(queue->output,
             "info depth %" PRIu32 " score cp %" PRId32 " nodes %" PRIu64 " time %" PRIu32 " pv%s",
             report->depth, report->score, report->nodes, report->time_ms, line.text);
    queue->last_sent = *report;
}

static nf_status configure(search_queue *queue, const search_order *order)
{
    nf_status status = NF_OK;
    if (order->threads != queue->threads) {
        status = nf_engine_set_threads(queue->engine, order->threads);
        queue->threads = status == NF_OK ? order->threads : 0;
    }
    if (status == NF_OK && order->hash_mib != queue->hash_mib) {
        status = nf_engine_set_hash(queue->engine, order->hash_mib);
        queue->hash_mib = status == NF_OK ? order->hash_mib : 0;
    }
    return status;
}

/* A runner that asked for an infinite search expects no answer before its `stop`, even when the
 * search has ended in a proof. */
static void wait_for_stop(search_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    while (!should_stop(queue)) {
        pthread_cond_wait(&queue->changed, &queue->lock);
    }
    pthread_mutex_unlock(&queue->lock);
}

static nf_move search(search_queue *queue, const search_order *order)
{
    nf_move legal[NF_MAX_MOVES];
    if (nf_position_moves(&order->position, legal) == 0) {
        return NF_NO_MOVE;
    }
    nf_limits limits = order->limits;
    limits.should_stop = should_stop;
    limits.on_progress = send_info;
    limits.context = queue;
    queue->last_sent.move = NF_NO_MOVE;

    nf_report report;
    nf_status status = configure(queue, order);
    if (status == NF_OK) {
        status = nf_engine_choose(queue->engine, &order->position, order->level, &limits, &report);
    }
    if (status != NF_OK) {
        ugi_send_error(queue->output, words_status(status));
        return legal[0];
    }
    if (report.move != queue->last_sent.move || report.nodes != queue->last_sent.nodes) {
        send_info(&report, queue);
    }
    if (limits.infinite && level_is_timed(nf_position_game(&order->position), order->level)) {
        wait_for_stop(queue);
    }
    return report.move;
}

static void *answer_orders(void *context)
{
    search_queue *queue = context;
    pthread_mutex_lock(&queue->lock);
    while (queue->answered < queue->submitted || !queue->closing) {
        if (queue->answered == queue->submitted) {
            pthread_cond_wait(&queue->changed, &queue->lock);
            continue;
        }
        pthread_mutex_unlock(&queue->lock);
        const nf_move_name best = nf_move_write(search(queue, order_in_hand(queue)));
        ugi_send(queue->output, "bestmove %s", best.text);
        pthread_mutex_lock(&queue->lock);
        queue->answered++;
        pthread_cond_broadcast(&queue->changed);
    }
    pthread_mutex_unlock(&queue->lock);
    return NULL;
}

static void release(search_queue *queue)
{
    nf_engine_destroy(queue->engine);
    pthread_cond_destroy(&queue->changed);
    pthread_mutex_destroy(&queue->lock);
    free(queue);
}

search_queue *search_queue_start(FILE *output)
{
    search_queue *queue = calloc(1, sizeof *queue);
    if (queue == NULL) {
        return NULL;
    }
    queue->output = output;
    queue->engine = nf_engine_create();
    pthread_mutex_init(&queue->lock, NULL);
    pthread_cond_init(&queue->changed, NULL);
    if (queue->engine == NULL || pthread_create(&queue->thread, NULL, answer_orders, queue) != 0) {
        release(queue);
        return NULL;
    }
    return queue;
}

void search_queue_submit(search_queue *queue, const search_order *order)
{
    pthread_mutex_lock(&queue->lock);
    queue->stop_infinite_below = queue->submitted;
    pthread_cond_broadcast(&queue->changed);
    while (queue->submitted - queue->answered == QUEUE_SIZE) {
        pthread_cond_wait(&queue->changed, &queue->lock);
    }
    queue->orders[queue->submitted++ % QUEUE_SIZE] = *order;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

void search_queue_stop(search_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->stop_all_below = queue->submitted;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
}

void search_queue_finish(search_queue *queue)
{
    pthread_mutex_lock(&queue->lock);
    queue->stop_infinite_below = queue->submitted;
    queue->closing = true;
    pthread_cond_broadcast(&queue->changed);
    pthread_mutex_unlock(&queue->lock);
    pthread_join(queue->thread, NULL);
    release(queue);
}
