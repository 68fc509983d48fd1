#include "guest/http/door.h"

#include "base/clock.h"
#include "base/hash.h"
#include "guest/address.h"
#include "guest/http/message.h"
#include "guest/http/page.h"
#include "platform/sockets.h"

#include <inttypes.h>
#include <stdlib.h>

typedef enum http_status {
    STATUS_OK = 200,
    STATUS_WAIT = 202, /* for the host's yes */
    STATUS_NO_WISH = 400,
    STATUS_FORBIDDEN = 403,
    STATUS_NOT_FOUND = 404,
    STATUS_TURNED_AWAY = 409,
    STATUS_TOO_MANY = 429,
} http_status;

static void reply(struct evhttp_request *request, http_status status, const char *type)
{
    struct evkeyvalq *headers = evhttp_request_get_output_headers(request);
    evhttp_add_header(headers, "Content-Type", type);
    evhttp_add_header(headers, "Content-Security-Policy",
                      "default-src 'self'; base-uri 'none'; form-action 'none'; "
                      "frame-ancestors 'none'");
    evhttp_add_header(headers, "X-Content-Type-Options", "nosniff");
    evhttp_add_header(headers, "Cache-Control", "no-store");
    evhttp_send_reply(request, (int)status, NULL, NULL);
}

static void reply_only(struct evhttp_request *request, http_status status)
{
    reply(request, status, "text/plain");
}

static const char *header_of(struct evhttp_request *request, const char *name)
{
    return evhttp_find_header(evhttp_request_get_input_headers(request), name);
}

static struct bufferevent *stream_of(struct evhttp_request *request)
{
    return evhttp_connection_get_bufferevent(evhttp_request_get_connection(request));
}

/* Another site can point a name of its own at this address, or post to it from the guest's browser.
 * The first shows in Host and the second in Origin. */
static bool is_addressed_to_us(struct evhttp_request *request)
{
    struct sockaddr_in local;
    ev_socklen_t size = sizeof local;
    const char *host = header_of(request, "Host");
    const char *origin = header_of(request, "Origin");
    if (host == NULL ||
        getsockname(bufferevent_getfd(stream_of(request)), (struct sockaddr *)&local, &size) != 0) {
        return false;
    }
    const endpoint place = {ntohl(local.sin_addr.s_addr), ntohs(local.sin_port)};
    const address_text ours =
        place.port == 80 ? address_write(place.address) : endpoint_write(place);
    const size_t scheme = strlen("http://");
    return strcmp(host, ours.text) == 0 &&
           (origin == NULL ||
            (strncmp(origin, "http://", scheme) == 0 && strcmp(origin + scheme, host) == 0));
}

/* Counts the request, and refuses it if there have been too many in this second. */
static bool is_within_rate(door *self, struct evhttp_request *request, caller kind)
{
    const instant second = (instant)clock_milliseconds() / 1000;
    if (second != self->counted_second) {
        self->counted_second = second;
        memset(self->counts, 0, sizeof self->counts);
    }
    char *address;
    ev_uint16_t port;
    evhttp_connection_get_peer(evhttp_request_get_connection(request), &address, &port);
    uint8_t *count =
        &self->counts[kind][hash_bytes(HASH_START, address, strlen(address)) % RATE_COUNTERS];
    if (*count == MOST_REQUESTS_A_SECOND) {
        reply_only(request, STATUS_TOO_MANY);
        return false;
    }
    ++*count;
    return true;
}

static caller caller_of(const door *self, const guest_wish *wish)
{
    const guest_keys *keys = &self->latest.keys;
    return secret_matches(&wish->seat, &keys->seat)   ? HAS_THE_SEAT
           : secret_matches(&wish->link, &keys->link) ? HAS_THE_LINK
                                                      : HAS_NO_SECRET;
}

/* The keys are looked at again here, because they may have changed while the request was held. */
static void answer_wish(const door *self, struct evhttp_request *request, const guest_wish *wish)
{
    const caller kind = caller_of(self, wish);
    if (kind == HAS_THE_SEAT && self->state_json != NULL) {
        evbuffer_add_printf(evhttp_request_get_output_buffer(request),
                            "{\"serial\":%" PRIu32 ",\"now\":%" PRIu64 ",\"state\":%s}",
                            self->serial, clock_milliseconds(), self->state_json);
        reply(request, STATUS_OK, "application/json");
    } else if (kind == HAS_NO_SECRET) {
        reply_only(request, STATUS_FORBIDDEN);
    } else {
        const bool is_refused = secret_matches(&wish->seat, &self->latest.keys.turned_away);
        reply_only(request, is_refused ? STATUS_TURNED_AWAY : STATUS_WAIT);
    }
}

static void answer_held(const door *self, held_request *held)
{
    if (held->request != NULL) {
        answer_wish(self, held->request, &held->wish);
        held->request = NULL;
    }
}

static void hold(door *self, struct evhttp_request *request, const guest_wish *wish)
{
    held_request *place = self->held;
    for (held_request *one = place; one < self->held + MOST_HELD && place->request != NULL; one++) {
        place = one->request == NULL || one->since < place->since ? one : place;
    }
    answer_held(self, place);
    *place = (held_request){request, *wish, self->forwarded, (instant)clock_milliseconds()};
}

static void take_wish(door *self, struct evhttp_request *request)
{
    char form[MOST_BODY_BYTES + 1] = "";
    evbuffer_copyout(evhttp_request_get_input_buffer(request), form, MOST_BODY_BYTES);
    guest_wish wish;
    uint32_t seen;
    const bool is_wish = message_read_wish(form, &wish, &seen);
    const caller kind = is_wish ? caller_of(self, &wish) : HAS_NO_SECRET;
    if (!is_within_rate(self, request, kind)) {
        return;
    }
    if (kind == HAS_NO_SECRET) {
        reply_only(request, is_wish ? STATUS_FORBIDDEN : STATUS_NO_WISH);
        return;
    }
    /* Half of the queue is kept for the seat, so that knocking cannot crowd a move out. */
    const uint64_t room = kind == HAS_THE_SEAT ? MOST_UNANSWERED : MOST_UNANSWERED / 2;
    if (self->forwarded - self->latest.answered >= room ||
        !mailbox_reply(self->box, &wish, sizeof wish)) {
        reply_only(request, STATUS_TOO_MANY);
        return;
    }
    self->forwarded++;
    if (kind == HAS_THE_SEAT) {
        connections_note_seat(&self->connections, stream_of(request));
    }
    if (wish.kind == WISH_STATE && seen != self->serial) {
        answer_wish(self, request, &wish);
    } else {
        hold(self, request, &wish);
    }
}

static void send_file(struct evhttp_request *request, const char *path)
{
    const char *languages = header_of(request, "Accept-Language");
    const char *type = page_find(path, languages != NULL ? languages : "",
                                 evhttp_request_get_output_buffer(request));
    reply(request, type != NULL ? STATUS_OK : STATUS_NOT_FOUND, type != NULL ? type : "text/plain");
}

void door_answer(struct evhttp_request *request, void *context)
{
    door *self = context;
    const char *path = evhttp_uri_get_path(evhttp_request_get_evhttp_uri(request));
    path = path != NULL ? path : "";
    connections_note_request(&self->connections, stream_of(request));
    if (!is_addressed_to_us(request)) {
        reply_only(request, STATUS_FORBIDDEN);
    } else if (evhttp_request_get_command(request) == EVHTTP_REQ_POST &&
               strcmp(path, "/wish") == 0) {
        take_wish(self, request);
    } else if (is_within_rate(self, request, WANTS_A_FILE)) {
        send_file(request, path);
    }
}

void door_publish(door *self, const publication *news)
{
    char *json = message_write_state(&news->state);
    const bool is_new =
        json == NULL || self->state_json == NULL || strcmp(json, self->state_json) != 0;
    free(self->state_json);
    self->state_json = json;
    self->serial += is_new;
    self->latest = *news;
    for (held_request *one = self->held; one < self->held + MOST_HELD; one++) {
        if (one->wish.kind == WISH_STATE ? is_new || caller_of(self, &one->wish) != HAS_THE_SEAT
                                         : one->number <= news->answered) {
            answer_held(self, one);
        }
    }
}

void door_release(door *self, instant held_since)
{
    for (held_request *one = self->held; one < self->held + MOST_HELD; one++) {
        if (one->since < held_since) {
            answer_held(self, one);
        }
    }
}
