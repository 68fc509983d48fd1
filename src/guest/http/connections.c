#include "guest/http/connections.h"

#include "base/clock.h"

#include <event2/buffer.h>
#include <event2/event.h>

/* evhttp closes a connection that reports a timeout, whatever state it is in. */
static const short TIMED_OUT = BEV_EVENT_TIMEOUT | BEV_EVENT_READING;

/* evhttp clears the callbacks of a stream that it has finished with. Our own reference keeps the
 * stream alive, so that this can be asked. */
static bool is_finished(struct bufferevent *stream)
{
    bufferevent_event_cb on_event;
    bufferevent_getcb(stream, NULL, NULL, &on_event, NULL);
    return on_event == NULL;
}

static void release(connection *one)
{
    bufferevent_trigger_event(one->stream, TIMED_OUT, 0);
    bufferevent_decref(one->stream);
    *one = (connection){0};
}

void connections_sweep(connections *table, instant idle_since)
{
    for (connection *one = table->open; one < table->open + MOST_CONNECTIONS; one++) {
        if (one->stream != NULL && (one->active_at < idle_since || is_finished(one->stream))) {
            release(one);
        }
    }
}

static void limit_unread(struct evbuffer *input, const struct evbuffer_cb_info *change,
                         void *stream)
{
    if (change->n_added > 0 && evbuffer_get_length(input) > MOST_UNREAD_BYTES) {
        bufferevent_disable(stream, EV_READ);
        bufferevent_trigger_event(stream, TIMED_OUT, BEV_TRIG_DEFER_CALLBACKS);
    }
}

static bool goes_first(const connection *one, const connection *other)
{
    return one->is_seated != other->is_seated ? other->is_seated
                                              : one->active_at < other->active_at;
}

struct bufferevent *connections_admit(struct event_base *base, void *table)
{
    connections_sweep(table, LONG_AGO);
    connection *open = ((connections *)table)->open;
    connection *place = open;
    for (connection *one = open; one < open + MOST_CONNECTIONS && place->stream != NULL; one++) {
        place = one->stream == NULL || goes_first(one, place) ? one : place;
    }
    if (place->stream != NULL) {
        release(place);
    }
    place->stream = bufferevent_socket_new(base, -1, BEV_OPT_CLOSE_ON_FREE);
    if (place->stream != NULL) {
        place->active_at = (instant)clock_milliseconds();
        bufferevent_incref(place->stream);
        evbuffer_add_cb(bufferevent_get_input(place->stream), limit_unread, place->stream);
    }
    return place->stream;
}

void connections_note_request(connections *table, const struct bufferevent *stream)
{
    for (connection *one = table->open; one < table->open + MOST_CONNECTIONS; one++) {
        one->active_at = one->stream == stream ? (instant)clock_milliseconds() : one->active_at;
    }
}

void connections_note_seat(connections *table, const struct bufferevent *stream)
{
    for (connection *one = table->open; one < table->open + MOST_CONNECTIONS; one++) {
        one->is_seated |= one->stream == stream;
    }
}
