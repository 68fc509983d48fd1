/* The choice of an address, from made-up lists. Nothing here opens a socket. */
#include "guest/address.h"
#include "base/common.h"
#include "support/test.h"

#include <stdio.h>

static uint32_t address_of(const char *dotted)
{
    char text[32];
    endpoint place;
    (void)snprintf(text, sizeof text, "%s:0", dotted);
    ck_assert(endpoint_read(text, &place));
    return place.address;
}

TEST(the_default_routes_private_address_comes_first_and_the_others_are_on_offer)
{
    const network_interface listed[] = {
        {address_of("127.0.0.1"), NO_DEFAULT_ROUTE},
        {address_of("100.70.1.2"), NO_DEFAULT_ROUTE},
        {address_of("10.8.0.2"), NO_DEFAULT_ROUTE},
        {address_of("192.168.1.20"), 600},
        {address_of("203.0.113.9"), 5},
        {address_of("172.20.0.3"), 100},
    };
    const char *const expected[] = {"172.20.0.3", "192.168.1.20", "10.8.0.2", "100.70.1.2"};
    const address_list choices = address_choices(listed, COUNT_OF(listed));
    ck_assert_uint_eq(choices.count, COUNT_OF(expected));
    for (size_t index = 0; index < COUNT_OF(expected); index++) {
        ck_assert_uint_eq(choices.addresses[index], address_of(expected[index]));
    }
}

static const char *const NOT_PRIVATE[] = {"0.0.0.0",     "127.0.0.1",    "11.0.0.1",
                                          "172.32.0.1",  "172.15.255.1", "192.169.0.1",
                                          "100.128.0.1", "198.51.100.7"};

TEST_EACH(a_public_address_is_never_chosen_even_on_the_default_route, COUNT_OF(NOT_PRIVATE))
{
    const network_interface only = {address_of(NOT_PRIVATE[_i]), 0};
    ck_assert_uint_eq(address_choices(&only, 1).count, 0);
}

static const char *const NOT_ENDPOINTS[] = {
    "",           "127.0.0.1",      "127.0.0.1:",  "1.2.3:80",  "1.2.3.256:80",    "1.2.3.4:65536",
    "[::1]:8080", "localhost:8080", "1.2.3.4:80 ", "1..3.4:80", "1.2.3.4444:8080", ":80"};

TEST_EACH(what_is_not_an_address_and_a_port_is_refused, COUNT_OF(NOT_ENDPOINTS))
{
    endpoint place;
    ck_assert(!endpoint_read(NOT_ENDPOINTS[_i], &place));
}

TEST(the_links_secret_stands_after_the_hash_sign)
{
    invitation opened = {.link = {"0123456789abcdef0123456789abcdef"}};
    ck_assert(endpoint_read("192.168.100.200:65535", &opened.place));
    const address_text link = link_write(&opened);
    ck_assert_str_eq(link.text, "http://192.168.100.200:65535/#0123456789abcdef0123456789abcdef");
}
