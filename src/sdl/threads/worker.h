/* The thread that searches. It is polled, because waking SDL's loop from another thread can crash
 * in the SDL that distributions ship. */
#ifndef SDL_THREADS_WORKER_H
#define SDL_THREADS_WORKER_H

#include "app/host.h"
#include "base/mailbox.h"

typedef void worker_task(nf_engine *engine, const job *request, nf_limits limits,
                         job_answer *answer);

typedef struct worker {
    mailbox *box; /* its replies are answers; the rest is the thread's own */
    worker_task *work;
    nf_engine *engine;
    uint32_t threads;
    job_answer answer;
} worker;

/* `threads` is what a search may use unless it asks for one. Stop it even if it cannot start. */
bool worker_start(worker *self, worker_task *work, uint32_t threads);
bool worker_stop(worker *self, int32_t patience_ms); /* as mailbox_close */

/* Cancels whatever was asked before. */
void worker_ask(worker *self, const job *request);

#endif
