/* A transport with no network: the test puts wishes in, and reads the state that comes out. It lets
 * every wish through, so the visit's own checks are what is tested. */
#ifndef TESTS_GUEST_LOOPBACK_H
#define TESTS_GUEST_LOOPBACK_H

#include "guest/transport.h"

typedef struct loopback {
    /* The world, which a test may change. */
    network_interface interfaces[2];
    size_t interface_count;
    uint16_t taken_port;

    bool is_open;
    endpoint place;
    uint16_t ports_given;
    guest_keys keys;
    guest_state state;
    uint32_t publications;
    bool has_wish;
    guest_wish wish;
} loopback;

#define HOME_ADDRESS UINT32_C(0xc0a80114) /* 192.168.1.20 */

/* On a home network. */
loopback loopback_new(void);
guest_transport loopback_transport(loopback *self);

#endif
