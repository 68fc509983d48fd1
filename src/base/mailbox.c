#include "base/mailbox.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct message {
    struct message *next;
    size_t size;
    max_align_t content[];
} message;

typedef struct queue {
    message *first;
    message *last;
} queue;

struct mailbox {
    pthread_t thread;
    void (*serve)(mailbox *box, void *context);
    void *context;

    pthread_mutex_t lock; /* guards the rest, though the atomic ones are read without it */
    pthread_cond_t changed;
    queue requests;
    queue replies;
    message *current;
    _Atomic uint64_t posted;   /* requests are numbered from 0 */
    _Atomic uint64_t finished; /* also the number of the current request */
    _Atomic uint64_t cancelled_below;
    atomic_bool closing;
    bool ended;
};

static bool push(queue *list, const void *content, size_t size)
{
    message *added = malloc(sizeof *added + size);
    if (added == NULL) {
        return false;
    }
    added->next = NULL;
    added->size = size;
    memcpy(added->content, content, size);
    *(list->first == NULL ? &list->first : &list->last->next) = added;
    list->last = added;
    return true;
}

static message *pop(queue *list)
{
    message *first = list->first;
    list->first = first != NULL ? first->next : NULL;
    return first;
}

static void clear(queue *list)
{
    while (list->first != NULL) {
        free(pop(list));
    }
}

static void wake_and_unlock(mailbox *box)
{
    pthread_cond_broadcast(&box->changed);
    pthread_mutex_unlock(&box->lock);
}

/* Called with the lock held. */
static void await(mailbox *box, bool (*is_ready)(const mailbox *), int32_t timeout_ms)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    const int64_t nanoseconds = deadline.tv_nsec + (int64_t)timeout_ms * 1000000;
    deadline.tv_sec += (time_t)(nanoseconds / 1000000000);
    deadline.tv_nsec = (long)(nanoseconds % 1000000000);
    for (int late = 0; late == 0 && !is_ready(box);) {
        late = timeout_ms == MAILBOX_FOREVER
                   ? pthread_cond_wait(&box->changed, &box->lock)
                   : pthread_cond_timedwait(&box->changed, &box->lock, &deadline);
    }
}

static void *run(void *argument)
{
    mailbox *box = argument;
    box->serve(box, box->context);
    pthread_mutex_lock(&box->lock);
    box->ended = true;
    wake_and_unlock(box);
    return NULL;
}

static void release(mailbox *box)
{
    clear(&box->requests);
    clear(&box->replies);
    free(box->current);
    pthread_cond_destroy(&box->changed);
    pthread_mutex_destroy(&box->lock);
    free(box);
}

mailbox *mailbox_open(void (*serve)(mailbox *box, void *context), void *context)
{
    mailbox *box = calloc(1, sizeof *box);
    if (box == NULL) {
        return NULL;
    }
    box->serve = serve;
    box->context = context;
    pthread_mutex_init(&box->lock, NULL);
    pthread_cond_init(&box->changed, NULL);
    if (pthread_create(&box->thread, NULL, run, box) != 0) {
        release(box);
        return NULL;
    }
    return box;
}

static bool has_ended(const mailbox *box)
{
    return box->ended;
}

bool mailbox_close(mailbox *box, int32_t timeout_ms)
{
    if (box == NULL) {
        return true;
    }
    pthread_mutex_lock(&box->lock);
    box->closing = true;
    pthread_cond_broadcast(&box->changed);
    await(box, has_ended, timeout_ms);
    const bool ended = box->ended;
    pthread_mutex_unlock(&box->lock);
    if (!ended) {
        pthread_detach(box->thread);
        return false;
    }
    pthread_join(box->thread, NULL);
    release(box);
    return true;
}

bool mailbox_post(mailbox *box, const void *request, size_t size)
{
    pthread_mutex_lock(&box->lock);
    const bool sent = push(&box->requests, request, size);
    box->posted += sent;
    wake_and_unlock(box);
    return sent;
}

void mailbox_cancel(mailbox *box)
{
    pthread_mutex_lock(&box->lock);
    box->cancelled_below = box->posted;
    clear(&box->replies);
    wake_and_unlock(box);
}

bool mailbox_collect(mailbox *box, void *reply)
{
    pthread_mutex_lock(&box->lock);
    message *oldest = pop(&box->replies);
    pthread_mutex_unlock(&box->lock);
    if (oldest == NULL) {
        return false;
    }
    memcpy(reply, oldest->content, oldest->size);
    free(oldest);
    return true;
}

bool mailbox_is_busy(mailbox *box)
{
    pthread_mutex_lock(&box->lock);
    const bool busy = box->replies.first != NULL ||
                      (box->finished < box->posted && box->cancelled_below < box->posted);
    pthread_mutex_unlock(&box->lock);
    return busy;
}

uint64_t mailbox_backlog(const mailbox *box)
{
    return box->posted - box->finished;
}

void mailbox_await_backlog(mailbox *box, uint64_t most)
{
    pthread_mutex_lock(&box->lock);
    while (mailbox_backlog(box) > most) {
        pthread_cond_wait(&box->changed, &box->lock);
    }
    pthread_mutex_unlock(&box->lock);
}

static bool has_request_or_is_closing(const mailbox *box)
{
    return box->requests.first != NULL || box->closing;
}

const void *mailbox_receive(mailbox *box, int32_t timeout_ms)
{
    pthread_mutex_lock(&box->lock);
    box->finished += box->current != NULL;
    free(box->current);
    pthread_cond_broadcast(&box->changed);
    await(box, has_request_or_is_closing, timeout_ms);
    box->current = pop(&box->requests);
    pthread_mutex_unlock(&box->lock);
    return box->current != NULL ? box->current->content : NULL;
}

bool mailbox_reply(mailbox *box, const void *reply, size_t size)
{
    pthread_mutex_lock(&box->lock);
    const bool handled = mailbox_is_cancelled(box) || push(&box->replies, reply, size);
    pthread_mutex_unlock(&box->lock);
    return handled;
}

bool mailbox_is_cancelled(const mailbox *box)
{
    return box->finished < box->cancelled_below;
}

bool mailbox_is_overtaken(const mailbox *box)
{
    return mailbox_is_cancelled(box) || mailbox_backlog(box) > 1 || box->closing;
}

void mailbox_await_overtaking(mailbox *box)
{
    pthread_mutex_lock(&box->lock);
    await(box, mailbox_is_overtaken, MAILBOX_FOREVER);
    pthread_mutex_unlock(&box->lock);
}
