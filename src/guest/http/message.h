/* The messages as they travel: a wish is a form, and the state is JSON. */
#ifndef GUEST_HTTP_MESSAGE_H
#define GUEST_HTTP_MESSAGE_H

#include "guest/transport.h"

/* Reads a form such as "wish=move&seat=…&turn=7&square=40". `seen` is the serial number of the last
 * state that the page has, or 0. False if it is no wish. */
bool message_read_wish(const char *form, guest_wish *wish, uint32_t *seen);

/* The caller frees it. NULL if out of memory. */
char *message_write_state(const guest_state *state);

#endif
