/* Keeps count of the server's connections, and closes the ones that are past a limit. libevent 2.1
 * has no limit on their number, and tells of none until its first request is whole. */
#ifndef GUEST_HTTP_CONNECTIONS_H
#define GUEST_HTTP_CONNECTIONS_H

#include "base/instant.h"

#include <event2/bufferevent.h>
#include <stdbool.h>

enum {
    MOST_CONNECTIONS = 64,
    MOST_UNREAD_BYTES = 16384, /* more than any one request, so only a pipeline reaches it */
};

typedef struct connection {
    struct bufferevent *stream; /* NULL in a free place */
    instant active_at;          /* when it was opened, or last sent a whole request */
    bool is_seated;             /* it has shown the seat's secret, so it is the last to go */
} connection;

typedef struct connections {
    connection open[MOST_CONNECTIONS];
} connections;

/* For evhttp_set_bevcb. When every place is taken, the longest idle makes room. */
struct bufferevent *connections_admit(struct event_base *base, void *table);

void connections_note_request(connections *table, const struct bufferevent *stream);
void connections_note_seat(connections *table, const struct bufferevent *stream);

/* Closes those that have been idle since before this time. */
void connections_sweep(connections *table, instant idle_since);

#endif
