#include "tools/cli/ugi/search_queue.h"

#include "base/clock.h"
#include "base/mailbox.h"
#include "tools/cli/common/effort.h"
#include "tools/cli/common/played_game.h"
#include "tools/cli/ugi/ugi.h"
#include "words/errors.h"

#include <inttypes.h>
#include <stdlib.h>

/* A script that sends more orders than this ahead of their answers is made to wait. */
enum { MOST_WAITING = 65536 };

struct search_queue {
    FILE *output;
    mailbox *box;

    /* The thread's own. */
    nf_engine *engine;
    bool infinite; /* of the order in hand, like the next */
    uint64_t deadline_us;
    uint32_t hash_mib;
    nf_report last_sent;
};

/* Even match takes no time limit from the library's caller, so the deadline is kept here. */
static bool should_stop(void *context)
{
    const search_queue *queue = context;
    if (clock_microseconds() >= queue->deadline_us) {
        return true;
    }
    return queue->infinite ? mailbox_is_overtaken(queue->box) : mailbox_is_cancelled(queue->box);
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
    nf_status status = nf_engine_set_threads(queue->engine, order->threads);
    if (status == NF_OK && order->hash_mib != queue->hash_mib) {
        status = nf_engine_set_hash(queue->engine, order->hash_mib);
        queue->hash_mib = status == NF_OK ? order->hash_mib : 0;
    }
    return status;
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
    queue->infinite = limits.infinite;
    queue->deadline_us =
        limits.time_ms > 0 ? clock_microseconds() + UINT64_C(1000) * limits.time_ms : UINT64_MAX;
    queue->last_sent.move = NF_NO_MOVE;

    nf_report report;
    nf_status status = configure(queue, order);
    if (status == NF_OK && order->rating != 0) {
        status = nf_engine_choose_rated(queue->engine, &order->position, order->rating, &limits,
                                        &report);
    } else if (status == NF_OK) {
        status = nf_engine_choose(queue->engine, &order->position, order->level, &limits, &report);
    }
    if (status != NF_OK) {
        ugi_send_error(queue->output, words_status(status));
        return legal[0];
    }
    if (report.move != queue->last_sent.move || report.nodes != queue->last_sent.nodes) {
        send_info(&report, queue);
    }
    /* A runner that asked for an infinite search expects no answer before its `stop`, even when
     * the search has ended in a proof. */
    if (limits.infinite && order->rating == 0 &&
        level_is_timed(nf_position_game(&order->position), order->level)) {
        mailbox_await_overtaking(queue->box);
    }
    return report.move;
}

/* Even a search that stops at once takes milliseconds to set up, which hundreds of orders would add
 * up to seconds. So Medium answers those that were stopped in the queue, but for the last few. */
static search_order hurried_if_stale(const search_queue *queue, search_order order)
{
    enum { LAST_FEW = 3 };
    if (mailbox_is_cancelled(queue->box) && mailbox_backlog(queue->box) > LAST_FEW &&
        (order.rating != 0 || level_is_timed(nf_position_game(&order.position), order.level))) {
        order.level = NF_MEDIUM;
        order.rating = 0;
        order.hash_mib = queue->hash_mib;
    }
    return order;
}

static void answer_orders(mailbox *box, void *context)
{
    search_queue *queue = context;
    const search_order *order;
    while ((order = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        const search_order due = hurried_if_stale(queue, *order);
        const nf_move_name best = nf_move_write(search(queue, &due));
        ugi_send(queue->output, "bestmove %s", best.text);
    }
}

search_queue *search_queue_start(FILE *output)
{
    search_queue *queue = calloc(1, sizeof *queue);
    if (queue == NULL) {
        return NULL;
    }
    queue->output = output;
    queue->engine = nf_engine_create();
    queue->box = mailbox_open(answer_orders, queue);
    if (queue->engine == NULL || queue->box == NULL) {
        search_queue_finish(queue);
        return NULL;
    }
    return queue;
}

void search_queue_submit(search_queue *queue, const search_order *order)
{
    mailbox_await_backlog(queue->box, MOST_WAITING);
    if (!mailbox_post(queue->box, order, sizeof *order)) {
        ugi_send_error(queue->output, words_status(NF_NO_MEMORY));
        ugi_send(queue->output, "bestmove none");
    }
}

void search_queue_stop(search_queue *queue)
{
    mailbox_cancel(queue->box);
}

void search_queue_finish(search_queue *queue)
{
    mailbox_close(queue->box, MAILBOX_FOREVER);
    nf_engine_destroy(queue->engine);
    free(queue);
}
