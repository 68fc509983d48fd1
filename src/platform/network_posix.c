#define _DEFAULT_SOURCE /* for the flags of an interface */

#include "platform/network.h"

#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>

/* Only Linux has this file. Elsewhere the interfaces keep the order of the system's list. */
static uint32_t default_route_metric(const char *interface)
{
    uint32_t lowest = NO_DEFAULT_ROUTE;
    FILE *routes = fopen("/proc/net/route", "r");
    if (routes == NULL) {
        return lowest;
    }
    for (char line[256]; fgets(line, sizeof line, routes) != NULL;) {
        char name[32];
        char metric[16];
        char mask[16];
        if (sscanf(line, "%31s %*s %*s %*s %*s %*s %15s %15s", name, metric, mask) == 3 &&
            strcmp(name, interface) == 0 && strcmp(mask, "00000000") == 0) {
            const uint32_t value = (uint32_t)strtoul(metric, NULL, 10);
            lowest = value < lowest ? value : lowest;
        }
    }
    (void)fclose(routes);
    return lowest;
}

size_t network_list_interfaces(network_interface found[MOST_INTERFACES])
{
    struct ifaddrs *list;
    if (getifaddrs(&list) != 0) {
        return 0;
    }
    size_t count = 0;
    for (const struct ifaddrs *one = list; one != NULL && count < MOST_INTERFACES;
         one = one->ifa_next) {
        if (one->ifa_addr != NULL && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) != 0) {
            struct sockaddr_in address;
            memcpy(&address, one->ifa_addr, sizeof address);
            found[count++] = (network_interface){ntohl(address.sin_addr.s_addr),
                                                 default_route_metric(one->ifa_name)};
        }
    }
    freeifaddrs(list);
    return count;
}

void network_prepare(void)
{
}

bind_failure network_last_failure(void)
{
    return errno == EADDRINUSE      ? PORT_IS_TAKEN
           : errno == EADDRNOTAVAIL ? ADDRESS_IS_NOT_OURS
                                    : BIND_IS_REFUSED;
}

bool network_random_bytes(uint8_t *bytes, size_t count)
{
    return getentropy(bytes, count) == 0;
}
