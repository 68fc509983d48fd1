#include "platform/network.h"

#include <winsock2.h>

#include <bcrypt.h>
#include <iphlpapi.h>
#include <stdlib.h>
#include <string.h>

enum { LIST_SIZE = 1 << 18 }; /* room for some hundreds of adapters */

size_t network_list_interfaces(network_interface found[MOST_INTERFACES])
{
    ULONG size = LIST_SIZE;
    IP_ADAPTER_ADDRESSES *list = malloc(size);
    size_t count = 0;
    if (list != NULL &&
        GetAdaptersAddresses(AF_INET, GAA_FLAG_INCLUDE_GATEWAYS, NULL, list, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = list; adapter != NULL; adapter = adapter->Next) {
            for (const IP_ADAPTER_UNICAST_ADDRESS *one = adapter->FirstUnicastAddress;
                 one != NULL && adapter->OperStatus == IfOperStatusUp && count < MOST_INTERFACES;
                 one = one->Next) {
                struct sockaddr_in address;
                memcpy(&address, one->Address.lpSockaddr, sizeof address);
                found[count++] = (network_interface){
                    ntohl(address.sin_addr.s_addr),
                    adapter->FirstGatewayAddress != NULL ? adapter->Ipv4Metric : NO_DEFAULT_ROUTE};
            }
        }
    }
    free(list);
    return count;
}

void network_prepare(void)
{
    WSADATA unused;
    (void)WSAStartup(MAKEWORD(2, 2), &unused);
}

bind_failure network_last_failure(void)
{
    const int cause = WSAGetLastError();
    return cause == WSAEADDRINUSE      ? PORT_IS_TAKEN
           : cause == WSAEADDRNOTAVAIL ? ADDRESS_IS_NOT_OURS
                                       : BIND_IS_REFUSED;
}

bool network_random_bytes(uint8_t *bytes, size_t count)
{
    return BCryptGenRandom(NULL, bytes, (ULONG)count, BCRYPT_USE_SYSTEM_PREFERRED_RNG) == 0;
}
