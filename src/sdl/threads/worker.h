/* The threads that search, one for each lane. They are polled, because waking SDL's loop from
 * another thread can crash in the SDL that distributions ship. */
#ifndef SDL_THREADS_WORKER_H
#define SDL_THREADS_WORKER_H

#include "app/host.h"
#include "base/mailbox.h"

#include <stdatomic.h>

typedef void worker_task(nf_engine *engine, const job *request, nf_limits limits, uint32_t threads,
                         job_answer *answer);

typedef struct worker {
    mailbox *box; /* its replies are answers; the rest is the thread's own */
    struct workers *team;
    job_answer answer;
} worker;

typedef struct workers {
    worker lanes[LANE_COUNT];
    worker_task *work;
    uint32_t threads;
    /* An engine's tables are large, so the lanes share one. A second engine exists only while both
     * lanes search at once. */
    _Atomic(nf_engine *) idle_engine;
} workers;

/* `threads` is what a search may use unless it asks for one. Call workers_stop even on failure. */
bool workers_start(workers *team, worker_task *work, uint32_t threads);
bool workers_stop(workers *team, int32_t patience_ms); /* as mailbox_close */

/* Cancels whatever that lane was asked before. */
void workers_ask(workers *team, lane which, const job *request);

#endif
