#include "sdl/threads/worker.h"

static bool is_cancelled(void *context)
{
    return mailbox_is_cancelled(context);
}

static void work_on(worker *self, mailbox *box, const job *request)
{
    workers *team = self->team;
    nf_engine *engine = atomic_exchange(&team->idle_engine, NULL);
    engine = engine != NULL ? engine : nf_engine_create();
    if (engine == NULL) {
        self->answer.number = request->number;
        self->answer.status = NF_NO_MEMORY;
        return;
    }
    team->work(engine, request, (nf_limits){.should_stop = is_cancelled, .context = box},
               team->threads, &self->answer);
    nf_engine_destroy(atomic_exchange(&team->idle_engine, engine));
}

static void serve(mailbox *box, void *context)
{
    worker *self = context;
    const job *request;
    while ((request = mailbox_receive(box, MAILBOX_FOREVER)) != NULL) {
        if (!mailbox_is_cancelled(box)) {
            work_on(self, box, request);
            mailbox_reply(box, &self->answer, sizeof self->answer);
        }
    }
}

bool workers_start(workers *team, worker_task *work, uint32_t threads)
{
    team->work = work;
    team->threads = threads;
    bool started = true;
    for (worker *one = team->lanes; one < team->lanes + LANE_COUNT; one++) {
        one->team = team;
        one->box = mailbox_open(serve, one);
        started &= one->box != NULL;
    }
    return started;
}

bool workers_stop(workers *team, int32_t patience_ms)
{
    bool ended = true;
    for (worker *one = team->lanes; one < team->lanes + LANE_COUNT; one++) {
        if (one->box != NULL) {
            mailbox_cancel(one->box);
        }
        ended &= mailbox_close(one->box, patience_ms);
    }
    nf_engine_destroy(atomic_exchange(&team->idle_engine, NULL));
    return ended;
}

void workers_ask(workers *team, lane which, const job *request)
{
    mailbox_cancel(team->lanes[which].box);
    mailbox_post(team->lanes[which].box, request, sizeof *request);
}
