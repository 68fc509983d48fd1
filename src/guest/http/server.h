/* The transport that a real guest uses: libevent's evhttp, on a thread of its own. Until it is
 * opened there is no socket and no thread. */
#ifndef GUEST_HTTP_SERVER_H
#define GUEST_HTTP_SERVER_H

#include "guest/transport.h"

typedef struct guest_server {
    int32_t idle_ms; /* that a connection may take to send its next whole request */
    struct listening *open;
} guest_server;

enum { SERVER_IDLE_MS = 15000 };

guest_transport server_transport(guest_server *self);

#endif
