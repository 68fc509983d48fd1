/* Answers each request: it decides who gets what, and holds a page's request until there is news.
 * All of it runs on the server's thread, so nothing that is refused ever reaches the window. */
#ifndef GUEST_HTTP_DOOR_H
#define GUEST_HTTP_DOOR_H

#include "base/mailbox.h"
#include "guest/http/connections.h"
#include "guest/transport.h"

#include <event2/http.h>

enum {
    MOST_HEADER_BYTES = 8192,
    MOST_BODY_BYTES = 1024,
    MOST_REQUESTS_A_SECOND = 60,
    MOST_HELD = 8,
    MOST_UNANSWERED = 32, /* wishes that wait for the window */
    HOLD_MS = 1500,       /* after which a page gets the same state again, as a sign of life */
    RATE_COUNTERS = 64,
};

/* Each kind is counted apart, so that a flood of one holds up no other. */
typedef enum caller {
    WANTS_A_FILE,
    HAS_NO_SECRET,
    HAS_THE_LINK,
    HAS_THE_SEAT,
    CALLER_COUNT
} caller;

/* What the window sends. */
typedef struct publication {
    guest_keys keys;
    guest_state state;
    uint64_t answered; /* how many wishes it had collected */
} publication;

typedef struct held_request {
    struct evhttp_request *request; /* NULL in a free place */
    guest_wish wish;
    uint64_t number; /* among the wishes that went to the window */
    instant since;
} held_request;

typedef struct door {
    mailbox *box; /* wishes go to the window as its replies */
    connections connections;
    publication latest;
    char *state_json;
    uint32_t serial; /* of that text */
    uint64_t forwarded;
    held_request held[MOST_HELD];
    instant counted_second;
    uint8_t counts[CALLER_COUNT][RATE_COUNTERS]; /* by a hash of the caller's address */
} door;

/* For evhttp_set_gencb. */
void door_answer(struct evhttp_request *request, void *context);

void door_publish(door *self, const publication *news);

/* Answers the requests that have been held since before this time. */
void door_release(door *self, instant held_since);

#endif
