#include "base/mailbox.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

typedef struct envelope {
    struct envelope *next;
    size_t size;
    max_align_t content[];
} envelope;

typedef struct queue {
    envelope *first;
    envelope *last;
} queue;

struct mailbox {
    pthread_t thread;
    void (*serve)(mailbox *box, void *context);
    void *context;

    pthread_mutex_t lock; /* guards the rest, though the atomic ones are read without it */
    pthread_cond_t changed;
    queue letters;
    queue replies;
    envelope *in_hand;
    _Atomic uint64_t posted;   /* letters are numbered from 0 */
    _Atomic uint64_t finished; /* also the number of the letter in hand */
    _Atomic uint64_t cancelled_below;
    atomic_bool closing;
    bool ended;
};

static bool push(queue *line, const void *content, size_t size)
{
    envelope *added = malloc(sizeof *added + size);
    if (added == NULL) {
        return false;
    }
    added->next = NULL;
    added->size = size;
    memcpy(added->content, content, size);
    *(line->first == NULL ? &line->first : &line->last->next) = added;
    line->last = added;
    return true;
}

static envelope *pop(queue *line)
{
    envelope *first = line->first;
    line->first = first != NULL ? first->next : NULL;
    return first;
}

static void empty(queue *line)
{
    while (line->first != NULL) {
        free(pop(line));
    }
}

static void wake_and_unlock(mailbox *box)
{
    pthread_cond_broadcast(&box->changed);
    pthread_mutex_unlock(&box->lock);
}

/* Called with the lock held. */
static void await(mailbox *box, bool (*is_so)(const mailbox *), int32_t patience_ms)
{
    struct timespec deadline;
    clock_gettime(CLOCK_REALTIME, &deadline);
    const int64_t nanoseconds = deadline.tv_nsec + (int64_t)patience_ms * 1000000;
    deadline.tv_sec += (time_t)(nanoseconds / 1000000000);
    deadline.tv_nsec = (long)(nanoseconds % 1000000000);
    for (int late = 0; late == 0 && !is_so(box);) {
        late = patience_ms == MAILBOX_FOREVER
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
    empty(&box->letters);
    empty(&box->replies);
    free(box->in_hand);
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

bool mailbox_close(mailbox *box, int32_t patience_ms)
{
    if (box == NULL) {
        return true;
    }
    pthread_mutex_lock(&box->lock);
    box->closing = true;
    pthread_cond_broadcast(&box->changed);
    await(box, has_ended, patience_ms);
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

bool mailbox_post(mailbox *box, const void *letter, size_t size)
{
    pthread_mutex_lock(&box->lock);
    const bool sent = push(&box->letters, letter, size);
    box->posted += sent;
    wake_and_unlock(box);
    return sent;
}

void mailbox_cancel(mailbox *box)
{
    pthread_mutex_lock(&box->lock);
    box->cancelled_below = box->posted;
    empty(&box->replies);
    wake_and_unlock(box);
}

bool mailbox_collect(mailbox *box, void *reply)
{
    pthread_mutex_lock(&box->lock);
    envelope *oldest = pop(&box->replies);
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

static bool has_news(const mailbox *box)
{
    return box->letters.first != NULL || box->closing;
}

const void *mailbox_receive(mailbox *box, int32_t patience_ms)
{
    pthread_mutex_lock(&box->lock);
    box->finished += box->in_hand != NULL;
    free(box->in_hand);
    pthread_cond_broadcast(&box->changed);
    await(box, has_news, patience_ms);
    box->in_hand = pop(&box->letters);
    pthread_mutex_unlock(&box->lock);
    return box->in_hand != NULL ? box->in_hand->content : NULL;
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
