/* The two lanes of work. The session's requests for an engine's move go down one. The other serves
 * the top screen, and works on reviews whenever that screen wants nothing. */
#include "app/state.h"

#include "words/errors.h"

static job job_for(const move_request *request)
{
    return (job){JOB_MOVE,
                 request->position,
                 request->level,
                 request->rating,
                 .one_thread = request->is_watched,
                 .number = request->number};
}

static void ask_engine(void *context, const move_request *request)
{
    app *self = context;
    job wanted = job_for(request);
    wanted.seed = random_next(&self->move_seeds);
    self->host.start_job(self->host.context, MOVE_LANE, &wanted);
}

static void withdraw_from_engine(void *context)
{
    const app *self = context;
    self->host.cancel_job(self->host.context, MOVE_LANE);
}

seat_driver lanes_engine_driver(app *self)
{
    return (seat_driver){self, ask_engine, withdraw_from_engine};
}

void lanes_update_coach(app *self)
{
    const screen_instance *top = top_instance(self);
    coach_work *coach = &self->coach;
    job wanted = top->screen->wanted_job == NULL || self->quitting
                     ? NO_JOB
                     : top->screen->wanted_job(top->state, &self->view);
    coach->is_for_screen = wanted.kind != JOB_NONE;
    if (!coach->is_for_screen && !self->quitting) {
        wanted = reviews_next_job(self);
    }
    const bool stays_idle = !coach->is_busy && wanted.kind == JOB_NONE;
    if (stays_idle || (coach->is_busy && job_equal(&wanted, &coach->job))) {
        return;
    }
    coach->is_busy = wanted.kind != JOB_NONE;
    if (coach->is_busy) {
        wanted.number = coach->job.number + 1;
        wanted.seed = random_next(&coach->seeds);
        coach->job = wanted;
        self->host.start_job(self->host.context, COACH_LANE, &coach->job);
    } else {
        self->host.cancel_job(self->host.context, COACH_LANE);
    }
}

static void take_move(app *self, const job_answer *answer)
{
    const screen_instance *visible = visible_instance(self);
    session_answer(&self->session, answer->number,
                   answer->status == NF_OK ? answer->move : NF_NO_MOVE);
    if (answer->status != NF_OK) {
        self->view.news = words_error(&(nf_error){.status = answer->status});
    } else if (visible->screen->plays_by_itself) {
        /* Watch draws its graph from what the search thought of its own move. */
        const job done = job_for(&self->session.request);
        visible->screen->answered(visible->state, self, &done, answer);
    }
    app_request_redraw(self);
}

static void take_coaching(app *self, const job_answer *answer)
{
    self->coach.is_busy = false;
    if (self->coach.is_for_screen) {
        app_top(self)->answered(top_instance(self)->state, self, &self->coach.job, answer);
        app_request_redraw(self);
    } else {
        reviews_take(self, &self->coach.job, answer);
    }
}

/* An answer with an old number belongs to a job that has been cancelled. */
void lanes_take_answer(app *self, lane which, const job_answer *answer)
{
    if (which == MOVE_LANE) {
        if (session_is_thinking(&self->session) && answer->number == self->session.request.number) {
            take_move(self, answer);
        }
    } else if (self->coach.is_busy && answer->number == self->coach.job.number) {
        take_coaching(self, answer);
    }
}
