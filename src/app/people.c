/* Has a game between people seen and heard: the guest's visit, and the seconds of the clock. */
#include "app/state.h"

static void announce_link(void *context, const char *link)
{
    app *self = context;
    const sentence line = WORDS(SAY_INVITATION_IS, link);
    /* It is not spoken, since thirty-two hexadecimal digits help no listener. */
    self->host.announce(self->host.context, line.text);
    app_request_redraw(self);
}

static void announce_news(void *context, sentence news)
{
    app *self = context;
    app_announce(self, news.text);
    app_play_sound(self, SOUND_CHALK, 0);
    app_request_redraw(self);
}

visit_listener people_visit_listener(app *self)
{
    return (visit_listener){self, announce_link, announce_news};
}

void people_follow_clock(app *self)
{
    const game *current = profile_game(&self->player);
    const nf_side mover = game_mover_at(current, current->shown);
    const uint32_t left_ms = session_time_left(&self->session, mover);
    const uint32_t seconds = session_clock_runs(&self->session) ? (left_ms + 999) / 1000 : 0;
    if (seconds == self->clock_seconds) {
        return;
    }
    if (seconds > 0 && left_ms <= CLOCK_LOW_MS && current->seats[mover].kind == SEAT_PERSON) {
        app_play_sound(self, SOUND_TICK, 0);
        if (seconds == CLOCK_LOW_MS / 1000) {
            app_announce(self, words(SAY_TEN_SECONDS_LEFT));
        }
    }
    self->clock_seconds = seconds;
    app_request_redraw(self);
}
