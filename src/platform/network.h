/* What an invitation needs from the system: its lists of interfaces, and its random source. */
#ifndef PLATFORM_NETWORK_H
#define PLATFORM_NETWORK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_INTERFACES = 32 };

#define NO_DEFAULT_ROUTE UINT32_MAX

/* One IPv4 address of an interface that is up. */
typedef struct network_interface {
    uint32_t address;      /* in this machine's byte order */
    uint32_t route_metric; /* of its default route; the system prefers the lowest */
} network_interface;

/* It only reads the system's lists, and sends nothing. Returns how many there are. */
size_t network_list_interfaces(network_interface found[MOST_INTERFACES]);

/* Call it before making a socket. Calling it again does no harm. */
void network_prepare(void);

typedef enum bind_failure { PORT_IS_TAKEN, ADDRESS_IS_NOT_OURS, BIND_IS_REFUSED } bind_failure;

/* Why the last call on a socket failed. */
bind_failure network_last_failure(void);

/* At most 256 bytes that nobody can predict. */
bool network_random_bytes(uint8_t *bytes, size_t count);

#endif
