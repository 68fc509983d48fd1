#include "guest/loopback.h"

#include "base/random.h"

static size_t list_interfaces(void *context, network_interface found[MOST_INTERFACES])
{
    const loopback *self = context;
    memcpy(found, self->interfaces, sizeof self->interfaces);
    return self->interface_count;
}

static bool random_bytes(uint8_t *bytes, size_t count)
{
    static random_stream stream;
    for (size_t index = 0; index < count; index++) {
        bytes[index] = (uint8_t)random_next(&stream);
    }
    return true;
}

/* A chequerboard of the usual size, which is the most that a code can cost to draw. */
static qr_code encode_link(const char *link)
{
    qr_code code = {.size = 33};
    (void)link;
    for (int32_t index = 0; index < code.size * code.size; index += 2) {
        code.is_dark[index / code.size][index % code.size] = true;
    }
    return code;
}

static bool open_loopback(void *context, endpoint *place, bind_failure *failure)
{
    loopback *self = context;
    *failure = PORT_IS_TAKEN;
    place->port = place->port != 0 ? place->port : (uint16_t)(40000 + self->ports_given++);
    self->place = *place;
    return self->is_open = place->port != self->taken_port;
}

static void close_loopback(void *context)
{
    ((loopback *)context)->is_open = false;
}

static void publish(void *context, const guest_keys *keys, const guest_state *state)
{
    loopback *self = context;
    self->keys = *keys;
    self->state = *state;
    self->publications++;
}

static bool collect(void *context, guest_wish *wish)
{
    loopback *self = context;
    const bool has_wish = self->has_wish;
    *wish = self->wish;
    self->has_wish = false;
    return has_wish;
}

loopback loopback_new(void)
{
    return (loopback){.interfaces = {{HOME_ADDRESS, 100}}, .interface_count = 1};
}

guest_transport loopback_transport(loopback *self)
{
    return (guest_transport){self,          list_interfaces, random_bytes, encode_link,
                             open_loopback, close_loopback,  publish,      collect};
}
