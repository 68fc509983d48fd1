/* The way to a guest. The whole state goes out and wishes come in, both as plain values. The window
 * uses the server in http/, and the tests use a loopback. */
#ifndef GUEST_TRANSPORT_H
#define GUEST_TRANSPORT_H

#include "base/instant.h"
#include "platform/network.h"
#include "play/invitation.h"
#include "play/name.h"
#include "play/seat.h"

typedef enum wish_kind {
    WISH_STATE, /* only to hear of the next change, which also shows that the guest is there */
    WISH_JOIN,
    WISH_MOVE,
    WISH_RESIGN,
    WISH_TAKE_BACK,
    WISH_REMATCH,
    WISH_ACCEPT,
    WISH_DECLINE,
    WISH_KIND_COUNT
} wish_kind;

typedef struct guest_wish {
    wish_kind kind;
    secret seat;      /* The page makes this up, so a Join whose answer is lost can be repeated. */
    secret link;      /* of a Join */
    person_name name; /* of a Join */
    uint32_t turn;    /* of the state that it answers */
    nf_move move;
} guest_wish;

/* A take-back or a rematch that one side has asked for. WISH_STATE stands for none. */
typedef struct guest_offer {
    wish_kind kind;
    nf_side by;
    nf_move move; /* that would be taken back */
} guest_offer;

typedef enum game_ending { ENDED_ON_THE_BOARD, ENDED_BY_RESIGNING, ENDED_ON_TIME } game_ending;

typedef struct guest_player {
    colour colour;
    person_name name;
    uint32_t wins;
    uint32_t left_ms; /* at `clock_read_at` */
} guest_player;

/* All that the guest may know. */
typedef struct guest_state {
    uint32_t turn; /* It changes with every move, take-back and new game. */
    nf_position position;
    nf_move last_move;
    nf_side guest_side;
    guest_player players[SIDE_COUNT];
    nf_result result;
    game_ending ending;
    bool is_paused; /* the host has another game on the board */
    bool has_clock;
    bool clock_runs; /* for the side to move */
    instant clock_read_at;
    guest_offer offer;
    bool was_declined; /* the guest's offer, in this turn */
    bool allows[WISH_KIND_COUNT];
    char game_text[NF_TRANSCRIPT_SIZE];
} guest_state;

/* Who is let in. Only the seat gets the state, and only the link may ask for the seat. */
typedef struct guest_keys {
    secret link;
    secret seat;
    secret turned_away; /* the last seat that the host said no to */
} guest_keys;

enum { QR_MOST_MODULES = 37 }; /* a side of version 5, which holds any link of ours */

typedef struct qr_code {
    int32_t size; /* 0 if it could not be made */
    bool is_dark[QR_MOST_MODULES][QR_MOST_MODULES];
} qr_code;

/* None of these waits for the network. */
typedef struct guest_transport {
    void *context;
    size_t (*list_interfaces)(void *context, network_interface found[MOST_INTERFACES]);
    bool (*random_bytes)(uint8_t *bytes, size_t count);
    qr_code (*encode_link)(const char *link);

    /* Starts to listen. A port of 0 is replaced by the free one that was taken. */
    bool (*open)(void *context, endpoint *place, bind_failure *failure);
    void (*close)(void *context);

    /* This also answers every wish that has been collected. */
    void (*publish)(void *context, const guest_keys *keys, const guest_state *state);
    bool (*collect)(void *context, guest_wish *wish);
} guest_transport;

#endif
