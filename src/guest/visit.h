/* The host's side of a guest's visit: the invitation, who has the seat, and what either side asks
 * of the other. The host decides everything, and the guest is only ever told how things stand. */
#ifndef GUEST_VISIT_H
#define GUEST_VISIT_H

#include "guest/address.h"
#include "guest/transport.h"
#include "play/session/session.h"
#include "words/words.h"

/* What the visit tells its owner. Moves and results come from the session. */
typedef struct visit_listener {
    void *context;
    void (*invited)(void *context, const char *link);
    void (*happened)(void *context, sentence news);
} visit_listener;

typedef struct visit {
    /* The owner fills these in, and leaves the rest as zeros. */
    guest_transport transport;
    session *session;
    visit_listener listener;
    bool has_fixed_place; /* from --listen */
    endpoint fixed_place;

    bool is_open;
    sentence problem;  /* why it could not be opened */
    bool has_new_link; /* the last one could not be kept */
    instant opened_at;
    bool has_waited_long; /* so it is time to say what to try */
    address_text link;
    qr_code code;
    address_list choices;

    bool is_present;
    instant heard_at;
    guest_wish knock; /* a Join that waits for the host's yes, if its kind says so */
    instant knocked_at;
    secret turned_away;

    uint32_t turn;
    guest_offer offer;
    bool was_declined[SIDE_COUNT]; /* so that side may not ask again in this turn */

    bool owes_answer; /* even if nothing has changed */
    uint64_t published_hash;
} visit;

/* The invitation (invitation.c) */

/* Opens the last invitation again if it can, and otherwise a new one. */
void visit_invite(visit *self);

/* The address that visit_move would go to, or EVERY_ADDRESS if there is no other. */
uint32_t visit_other_address(const visit *self);
void visit_move(visit *self);

void visit_send_away(visit *self);
void visit_withdraw(visit *self);

/* Stops listening, but keeps the invitation for the next start. */
void visit_close(visit *self);

/* The game (visit.c) */

/* The guest's game, and whether it is the one on the board. */
const game *visit_game(const visit *self);
bool visit_is_on_the_board(const visit *self);
bool visit_is_seated(const visit *self);
nf_side visit_guest_side(const visit *self);

/* "Your friend" if the guest gave no name. */
const char *visit_guest_name(const visit *self);

/* Has the guest follow the host from Classic to Ultimate, or back. */
void visit_bring_guest(visit *self);

bool visit_allows(const visit *self, nf_side side, wish_kind kind);

/* For the host: any wish from WISH_RESIGN on. */
void visit_host_wishes(visit *self, wish_kind kind);

/* What the guest asks of the host just now, or nothing. */
sentence visit_offer_question(const visit *self);
sentence visit_knock_question(const visit *self);
void visit_let_in(visit *self);
void visit_turn_away(visit *self);

/* Call both after every event: the first before the session is updated, and the second after. The
 * first returns whether there is anything new to draw. */
bool visit_collect(visit *self);
void visit_publish(visit *self);

/* When to call them at the latest. NEVER unless an invitation is open. */
instant visit_next_wake(const visit *self);

#endif
