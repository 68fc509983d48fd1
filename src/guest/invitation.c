/* Opens and closes the invitation, and makes its link. */
#include "guest/visit.h"

#include "play/session/state.h"

#include <stdio.h>

static invitation *invitation_of(const visit *self)
{
    return &self->session->player->invitation;
}

static void empty_the_seat(visit *self)
{
    invitation_of(self)->link = invitation_of(self)->seat = (secret){{0}};
    self->session->guest_has_come = self->is_present = self->has_new_link = false;
    self->knock.kind = self->offer.kind = WISH_STATE;
}

static bool draw_secret(const visit *self, secret *drawn)
{
    uint8_t bytes[SECRET_BYTES];
    const bool is_drawn = self->transport.random_bytes(bytes, sizeof bytes);
    for (size_t index = 0; is_drawn && index < sizeof bytes; index++) {
        (void)snprintf(drawn->text + 2 * index, sizeof "ff", "%02x", bytes[index]);
    }
    return is_drawn;
}

static void show_link(visit *self)
{
    invitation *kept = invitation_of(self);
    if (!secret_exists(&kept->link) && !draw_secret(self, &kept->link)) {
        visit_close(self);
        self->problem = words_whole(SAY_NO_RANDOM_SOURCE);
        return;
    }
    self->opened_at = self->session->now;
    self->has_waited_long = false;
    self->link = link_write(kept);
    self->code = self->transport.encode_link(self->link.text);
    visit_publish(self);
    self->listener.invited(self->listener.context, self->link.text);
}

/* A port of 0 tries the last invitation's first, so that its page can carry on. */
static bool listen_at(visit *self, endpoint *place)
{
    static const phrase_id reasons[] = {[PORT_IS_TAKEN] = SAY_PORT_IS_TAKEN,
                                        [ADDRESS_IS_NOT_OURS] = SAY_ADDRESS_IS_NOT_OURS,
                                        [BIND_IS_REFUSED] = SAY_CANNOT_LISTEN};
    const guest_transport *way = &self->transport;
    endpoint last = {place->address, invitation_of(self)->place.port};
    bind_failure failure;
    if (place->port == 0 && last.port != 0 && way->open(way->context, &last, &failure)) {
        *place = last;
    } else if (!way->open(way->context, place, &failure)) {
        const address_text wanted = endpoint_write(*place);
        self->problem = WORDS(reasons[failure], wanted.text);
        return false;
    }
    return true;
}

static void open_at(visit *self, endpoint place)
{
    invitation *kept = invitation_of(self);
    self->is_open = listen_at(self, &place);
    if (!self->is_open) {
        return;
    }
    if (place.address == EVERY_ADDRESS) {
        place.address = self->choices.count > 0 ? self->choices.addresses[0] : LOOPBACK_ADDRESS;
    }
    /* A browser keeps the seat's secret for one address and port, so another needs a new link. */
    if (place.address != kept->place.address || place.port != kept->place.port) {
        const bool had_guest = secret_exists(&kept->seat);
        empty_the_seat(self);
        self->has_new_link = had_guest;
    }
    kept->place = place;
    self->owes_answer = true;
    show_link(self);
}

static size_t index_of_last_address(const visit *self)
{
    size_t index = 0;
    while (index < self->choices.count &&
           self->choices.addresses[index] != invitation_of(self)->place.address) {
        index++;
    }
    return index;
}

void visit_invite(visit *self)
{
    network_interface interfaces[MOST_INTERFACES];
    if (self->is_open) {
        return;
    }
    self->problem = words_plain("");
    const size_t count = self->transport.list_interfaces(self->transport.context, interfaces);
    self->choices = address_choices(interfaces, count);
    visit_bring_guest(self);
    if (self->has_fixed_place) {
        open_at(self, self->fixed_place);
    } else if (self->choices.count > 0) {
        const bool goes_on = secret_exists(&invitation_of(self)->link) &&
                             index_of_last_address(self) < self->choices.count;
        open_at(self,
                (endpoint){self->choices.addresses[goes_on ? index_of_last_address(self) : 0], 0});
    } else {
        self->problem = words_whole(SAY_NO_NETWORK);
    }
    if (!self->is_open) {
        self->listener.happened(self->listener.context, self->problem);
    }
}

uint32_t visit_other_address(const visit *self)
{
    return self->has_fixed_place || self->choices.count < 2
               ? EVERY_ADDRESS
               : self->choices.addresses[(index_of_last_address(self) + 1) % self->choices.count];
}

void visit_move(visit *self)
{
    const uint32_t address = visit_other_address(self);
    if (address != EVERY_ADDRESS) {
        visit_withdraw(self);
        open_at(self, (endpoint){address, 0});
    }
}

void visit_send_away(visit *self)
{
    empty_the_seat(self);
    show_link(self);
}

void visit_withdraw(visit *self)
{
    empty_the_seat(self);
    visit_publish(self);
    visit_close(self);
}

void visit_close(visit *self)
{
    if (self->is_open) {
        self->transport.close(self->transport.context);
    }
    self->session->guest_has_come = self->is_open = self->is_present = false;
}
