/* Where an invitation listens, and how its link says so. All of it is pure. */
#ifndef GUEST_ADDRESS_H
#define GUEST_ADDRESS_H

#include "platform/network.h"
#include "play/invitation.h"

enum { EVERY_ADDRESS = 0, LOOPBACK_ADDRESS = 0x7f000001 };

typedef struct address_list {
    uint32_t addresses[MOST_INTERFACES];
    size_t count;
} address_list;

typedef struct address_text {
    char text[sizeof "http://255.255.255.255:65535/#" + SECRET_LENGTH];
} address_text;

/* The private addresses among these, with that of the default route first. */
address_list address_choices(const network_interface interfaces[], size_t count);

/* Reads "192.168.1.20:8080". */
bool endpoint_read(const char *text, endpoint *place);

address_text address_write(uint32_t address);
address_text endpoint_write(endpoint place);

/* The secret stands after #, and so a browser or a chat's preview never sends it unasked. */
address_text link_write(const invitation *opened);

#endif
