#include "guest/http/server.h"

#include "base/clock.h"
#include "guest/http/door.h"
#include "platform/sockets.h"

#include <event2/event.h>
#include <event2/listener.h>
#include <qrencode.h>
#include <stdlib.h>

enum { TICK_MS = 250, BACKLOG = 256 };

typedef struct listening {
    /* The window's. */
    mailbox *box;
    uint64_t collected;

    /* The thread sleeps in libevent and not in its mailbox, so a byte on this pair wakes it.
     * Closing the window's end stops it. */
    evutil_socket_t bell[2];

    /* The thread's, while it runs. */
    int32_t idle_ms;
    struct event_base *base;
    struct evhttp *http;
    struct event *ringing;
    struct event *ticking;
    door door;
} listening;

enum { OWNER_END, THREAD_END };

static void take_news(evutil_socket_t bell, short what, void *context)
{
    listening *self = context;
    (void)what;
    char rings[64];
    if (recv(bell, rings, sizeof rings, 0) == 0) {
        event_base_loopbreak(self->base);
    }
    for (const publication *news; (news = mailbox_receive(self->door.box, 0)) != NULL;) {
        door_publish(&self->door, news);
    }
}

static void tick(evutil_socket_t unused, short what, void *context)
{
    listening *self = context;
    const instant now = (instant)clock_milliseconds();
    (void)unused;
    (void)what;
    door_release(&self->door, now - HOLD_MS);
    connections_sweep(&self->door.connections, now - self->idle_ms);
}

static void serve(mailbox *box, void *context)
{
    listening *self = context;
    self->door.box = box;
    /* Without the keys, the guest who comes back after a restart would be refused. */
    const publication *first = mailbox_receive(box, MAILBOX_FOREVER);
    if (first != NULL) {
        door_publish(&self->door, first);
        event_base_dispatch(self->base);
        /* One more pass sends the last answers, which tell a guest that the invitation is over. */
        event_base_loop(self->base, EVLOOP_ONCE | EVLOOP_NONBLOCK);
    }
}

static void close_server(void *context)
{
    listening *self = ((guest_server *)context)->open;
    if (self == NULL) {
        return;
    }
    ((guest_server *)context)->open = NULL;
    evutil_closesocket(self->bell[OWNER_END]);
    mailbox_close(self->box, MAILBOX_FOREVER);
    door_release(&self->door, NEVER);
    connections_sweep(&self->door.connections, NEVER);
    free(self->door.state_json);
    if (self->ringing != NULL) {
        event_free(self->ringing);
    }
    if (self->ticking != NULL) {
        event_free(self->ticking);
    }
    if (self->http != NULL) {
        evhttp_free(self->http);
    }
    if (self->base != NULL) {
        event_base_free(self->base);
    }
    evutil_closesocket(self->bell[THREAD_END]);
    free(self);
}

static bool prepare(listening *self)
{
    self->base = event_base_new();
    if (self->base == NULL ||
        evutil_socketpair(SOCKET_PAIR_FAMILY, SOCK_STREAM, 0, self->bell) != 0) {
        return false;
    }
    evutil_make_socket_nonblocking(self->bell[OWNER_END]);
    self->http = evhttp_new(self->base);
    self->ringing =
        event_new(self->base, self->bell[THREAD_END], EV_READ | EV_PERSIST, take_news, self);
    self->ticking = event_new(self->base, -1, EV_PERSIST, tick, self);
    if (self->http == NULL || self->ringing == NULL || self->ticking == NULL) {
        return false;
    }
    evhttp_set_allowed_methods(self->http, EVHTTP_REQ_GET | EVHTTP_REQ_POST);
    evhttp_set_max_headers_size(self->http, MOST_HEADER_BYTES);
    evhttp_set_max_body_size(self->http, MOST_BODY_BYTES);
    evhttp_set_bevcb(self->http, connections_admit, &self->door.connections);
    evhttp_set_gencb(self->http, door_answer, &self->door);
    return event_add(self->ringing, NULL) == 0 &&
           event_add(self->ticking, &(struct timeval){.tv_usec = TICK_MS * 1000L}) == 0;
}

static bool listen_at(listening *self, endpoint *place, bind_failure *failure)
{
    struct sockaddr_in address = {.sin_family = AF_INET, .sin_port = htons(place->port)};
    address.sin_addr.s_addr = htonl(place->address);
    ev_socklen_t size = sizeof address;
    const evutil_socket_t bound = (evutil_socket_t)socket(AF_INET, SOCK_STREAM, 0);
    evutil_make_socket_nonblocking(bound);
    evutil_make_socket_closeonexec(bound);
    evutil_make_listen_socket_reuseable(bound);
    /* Otherwise the end of a long answer waits for the browser to acknowledge its start. */
    (void)setsockopt(bound, IPPROTO_TCP, TCP_NODELAY, (const char *)&(int){1}, sizeof(int));
    struct evconnlistener *listener = NULL;
    if (bind(bound, (struct sockaddr *)&address, size) == 0 &&
        getsockname(bound, (struct sockaddr *)&address, &size) == 0) {
        listener = evconnlistener_new(
            self->base, NULL, NULL, LEV_OPT_CLOSE_ON_FREE | LEV_OPT_CLOSE_ON_EXEC, BACKLOG, bound);
    }
    if (listener == NULL) {
        *failure = network_last_failure();
        evutil_closesocket(bound);
        return false;
    }
    if (evhttp_bind_listener(self->http, listener) == NULL) {
        evconnlistener_free(listener);
        return false;
    }
    place->port = ntohs(address.sin_port);
    return true;
}

static bool open_server(void *context, endpoint *place, bind_failure *failure)
{
    guest_server *owner = context;
    *failure = BIND_IS_REFUSED;
    network_prepare();
    listening *self = owner->open = calloc(1, sizeof *self);
    if (self == NULL) {
        return false;
    }
    self->bell[OWNER_END] = self->bell[THREAD_END] = EVUTIL_INVALID_SOCKET;
    self->idle_ms = owner->idle_ms;
    /* After a restart, a page must not take the new state for one that it has seen. */
    self->door.serial = (uint32_t)clock_milliseconds();
    if (prepare(self) && listen_at(self, place, failure)) {
        self->box = mailbox_open(serve, self);
    }
    if (self->box == NULL) {
        close_server(owner);
    }
    return owner->open != NULL;
}

static void publish(void *context, const guest_keys *keys, const guest_state *state)
{
    const listening *self = ((guest_server *)context)->open;
    const publication news = {*keys, *state, self->collected};
    mailbox_post(self->box, &news, sizeof news);
    (void)send(self->bell[OWNER_END], "", 1, 0);
}

static bool collect(void *context, guest_wish *wish)
{
    listening *self = ((guest_server *)context)->open;
    const bool has_one = mailbox_collect(self->box, wish);
    self->collected += has_one;
    return has_one;
}

static size_t list_interfaces(void *context, network_interface found[MOST_INTERFACES])
{
    (void)context;
    return network_list_interfaces(found);
}

static qr_code encode_link(const char *text)
{
    qr_code code = {0};
    QRcode *encoded = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_M);
    if (encoded != NULL && encoded->width <= QR_MOST_MODULES) {
        code.size = encoded->width;
        for (int32_t index = 0; index < code.size * code.size; index++) {
            code.is_dark[index / code.size][index % code.size] = (encoded->data[index] & 1) != 0;
        }
    }
    QRcode_free(encoded);
    return code;
}

guest_transport server_transport(guest_server *self)
{
    return (guest_transport){
        .context = self,
        .list_interfaces = list_interfaces,
        .random_bytes = network_random_bytes,
        .encode_link = encode_link,
        .open = open_server,
        .close = close_server,
        .publish = publish,
        .collect = collect,
    };
}
