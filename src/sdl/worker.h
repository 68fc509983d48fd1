/* The thread that searches. It is polled, because waking SDL's loop from another thread can crash
 * in the SDL that distributions ship. */
#ifndef SDL_WORKER_H
#define SDL_WORKER_H

#include "app/host.h"

typedef struct worker worker;

/* `threads` is what a search may use unless it asks for one. NULL if it cannot start. */
worker *worker_start(uint32_t threads);
void worker_stop(worker *self);

/* Neither waits, and each cancels whatever was asked before. */
void worker_ask(worker *self, const think_request *request);
void worker_cancel(worker *self);

/* Whether an answer is still to come, or to be collected. */
bool worker_is_busy(worker *self);
bool worker_collect(worker *self, think_answer *answer);

#endif
