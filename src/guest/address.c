#include "guest/address.h"

#include "base/common.h"
#include "base/number.h"

#include <stdio.h>

/* Lower is better. */
typedef enum address_kind { HOME_NETWORK, OTHER_NETWORK, NOT_PRIVATE } address_kind;

static address_kind kind_of(uint32_t address)
{
    static const struct {
        uint32_t start;
        uint32_t bits;
        address_kind kind;
    } ranges[] = {
        {0x0a000000, 8, HOME_NETWORK},   /* 10.0.0.0 */
        {0xac100000, 12, HOME_NETWORK},  /* 172.16.0.0 */
        {0xc0a80000, 16, HOME_NETWORK},  /* 192.168.0.0 */
        {0x64400000, 10, OTHER_NETWORK}, /* 100.64.0.0, which some VPNs use */
        {0xa9fe0000, 16, OTHER_NETWORK}, /* 169.254.0.0, as on a cable with no router */
    };
    for (size_t index = 0; index < COUNT_OF(ranges); index++) {
        if ((address ^ ranges[index].start) >> (32 - ranges[index].bits) == 0) {
            return ranges[index].kind;
        }
    }
    return NOT_PRIVATE;
}

static bool is_better(network_interface one, network_interface other)
{
    return one.route_metric != other.route_metric ? one.route_metric < other.route_metric
                                                  : kind_of(one.address) < kind_of(other.address);
}

address_list address_choices(const network_interface interfaces[], size_t count)
{
    network_interface sorted[MOST_INTERFACES];
    address_list choices = {.count = 0};
    for (size_t index = 0; index < count; index++) {
        if (kind_of(interfaces[index].address) != NOT_PRIVATE) {
            size_t place = choices.count++;
            for (; place > 0 && is_better(interfaces[index], sorted[place - 1]); place--) {
                sorted[place] = sorted[place - 1];
            }
            sorted[place] = interfaces[index];
        }
    }
    for (size_t index = 0; index < choices.count; index++) {
        choices.addresses[index] = sorted[index].address;
    }
    return choices;
}

bool endpoint_read(const char *text, endpoint *place)
{
    uint32_t address = 0;
    uint64_t number;
    for (const char *separator = "...:"; *separator != '\0'; separator++) {
        char digits[sizeof "255"] = "";
        const size_t length = strspn(text, "0123456789");
        if (length >= sizeof digits || text[length] != *separator ||
            !number_read(memcpy(digits, text, length), 0, UINT8_MAX, &number)) {
            return false;
        }
        address = address << 8 | (uint32_t)number;
        text += length + 1;
    }
    if (!number_read(text, 0, UINT16_MAX, &number)) {
        return false;
    }
    *place = (endpoint){address, (uint16_t)number};
    return true;
}

#define DOTTED "%d.%d.%d.%d"
#define BYTES_OF(address)                                                                          \
    (uint8_t)((address) >> 24), (uint8_t)((address) >> 16), (uint8_t)((address) >> 8),             \
        (uint8_t)(address)

address_text address_write(uint32_t address)
{
    address_text written;
    (void)snprintf(written.text, sizeof written.text, DOTTED, BYTES_OF(address));
    return written;
}

address_text endpoint_write(endpoint place)
{
    address_text written;
    (void)snprintf(written.text, sizeof written.text, DOTTED ":%d", BYTES_OF(place.address),
                   place.port);
    return written;
}

address_text link_write(const invitation *opened)
{
    address_text written;
    (void)snprintf(written.text, sizeof written.text, "http://" DOTTED ":%d/#%s",
                   BYTES_OF(opened->place.address), opened->place.port, opened->link.text);
    return written;
}
