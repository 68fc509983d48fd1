#include "sdl/threads/worker.h"

static bool is_cancelled(void *context)
{
    return mailbox_is_cancelled(context);
}

static void serve(mailbox *box, void *context)
{
    worker *self = context;
    const nf_limits limits = {.should_stop = is_cancelled, .context = box};
    const job *request;
    while ((request = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        if (!mailbox_is_cancelled(box)) {
            /* Where threads are refused, the search goes on with those that it had. */
            (void)nf_engine_set_threads(self->engine, request->one_thread ? 1 : self->threads);
            self->work(self->engine, request, limits, &self->answer);
            mailbox_reply(box, &self->answer, sizeof self->answer);
        }
    }
}

bool worker_start(worker *self, worker_task *work, uint32_t threads)
{
    self->work = work;
    self->threads = threads;
    self->engine = nf_engine_create();
    self->box = self->engine != NULL ? mailbox_open(serve, self) : NULL;
    return self->box != NULL;
}

bool worker_stop(worker *self, int32_t patience_ms)
{
    if (self->box != NULL) {
        mailbox_cancel(self->box);
    }
    const bool ended = mailbox_close(self->box, patience_ms);
    if (ended) {
        nf_engine_destroy(self->engine);
    }
    return ended;
}

void worker_ask(worker *self, const job *request)
{
    mailbox_cancel(self->box);
    mailbox_post(self->box, request, sizeof *request);
}
