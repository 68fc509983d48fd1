#include "sdl/worker.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

typedef enum stage { STAGE_IDLE, STAGE_ASKED, STAGE_SEARCHING, STAGE_ANSWERED, STAGE_QUIT } stage;

struct worker {
    pthread_t thread;
    nf_engine *engine;
    uint32_t threads;
    atomic_bool cancelled; /* polled by the search */
    think_request task;    /* these two are the thread's own */
    think_answer result;

    pthread_mutex_t lock; /* guards the rest */
    pthread_cond_t changed;
    stage stage;
    think_request request;
    think_answer answer;
};

static bool is_cancelled(void *context)
{
    worker *self = context;
    return atomic_load(&self->cancelled);
}

static void search(worker *self)
{
    /* Where threads are refused, the search goes on with those that it had. */
    (void)nf_engine_set_threads(self->engine, self->task.one_thread ? 1 : self->threads);
    think(self->engine, &self->task, (nf_limits){.should_stop = is_cancelled, .context = self},
          &self->result);
}

static void *run(void *context)
{
    worker *self = context;
    pthread_mutex_lock(&self->lock);
    while (self->stage != STAGE_QUIT) {
        if (self->stage != STAGE_ASKED) {
            pthread_cond_wait(&self->changed, &self->lock);
            continue;
        }
        self->task = self->request;
        self->stage = STAGE_SEARCHING;
        atomic_store(&self->cancelled, false);
        pthread_mutex_unlock(&self->lock);
        search(self);
        pthread_mutex_lock(&self->lock);
        if (self->stage == STAGE_SEARCHING) {
            self->answer = self->result;
            self->stage = STAGE_ANSWERED;
        }
    }
    pthread_mutex_unlock(&self->lock);
    return NULL;
}

static void release(worker *self)
{
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    nf_engine_destroy(self->engine);
    free(self);
}

worker *worker_start(uint32_t threads)
{
    worker *self = calloc(1, sizeof *self);
    if (self == NULL) {
        return NULL;
    }
    self->threads = threads;
    self->engine = nf_engine_create();
    atomic_init(&self->cancelled, false);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->changed, NULL);
    if (self->engine == NULL || pthread_create(&self->thread, NULL, run, self) != 0) {
        release(self);
        return NULL;
    }
    return self;
}

static void interrupt(worker *self, stage next, const think_request *request)
{
    pthread_mutex_lock(&self->lock);
    atomic_store(&self->cancelled, true);
    self->stage = next;
    if (request != NULL) {
        self->request = *request;
    }
    pthread_cond_signal(&self->changed);
    pthread_mutex_unlock(&self->lock);
}

void worker_stop(worker *self)
{
    if (self != NULL) {
        interrupt(self, STAGE_QUIT, NULL);
        pthread_join(self->thread, NULL);
        release(self);
    }
}

void worker_ask(worker *self, const think_request *request)
{
    interrupt(self, STAGE_ASKED, request);
}

void worker_cancel(worker *self)
{
    interrupt(self, STAGE_IDLE, NULL);
}

bool worker_is_busy(worker *self)
{
    pthread_mutex_lock(&self->lock);
    const bool busy = self->stage != STAGE_IDLE;
    pthread_mutex_unlock(&self->lock);
    return busy;
}

bool worker_collect(worker *self, think_answer *answer)
{
    pthread_mutex_lock(&self->lock);
    const bool answered = self->stage == STAGE_ANSWERED;
    if (answered) {
        *answer = self->answer;
        self->stage = STAGE_IDLE;
    }
    pthread_mutex_unlock(&self->lock);
    return answered;
}
