/* Takes the wishes of both sides, and tells the guest how the game stands. */
#include "guest/visit.h"

#include "base/hash.h"
#include "play/game_text.h"
#include "play/profile/people.h"
#include "play/session/state.h"

#include <ninefold/notation.h>

enum {
    COLLECT_EVERY_MS = 12, /* waking SDL's loop from another thread is not safe, so the loop asks */
    AWAY_MS = 4500,        /* a page that is there is heard at least every two seconds */
    LONG_WAIT_MS = 30000,
};

static profile *player_of(const visit *self)
{
    return self->session->player;
}

const game *visit_game(const visit *self)
{
    const profile *player = player_of(self);
    return &player->variants[player->invitation.kind].slots[OPPONENT_GUEST].current;
}

bool visit_is_on_the_board(const visit *self)
{
    return visit_game(self) == profile_game(player_of(self));
}

bool visit_is_seated(const visit *self)
{
    return self->is_open && secret_exists(&player_of(self)->invitation.seat);
}

nf_side visit_guest_side(const visit *self)
{
    return other_side(game_lone_person(visit_game(self)));
}

const char *visit_guest_name(const visit *self)
{
    const char *name = player_of(self)->names[NAME_OF_GUEST].text;
    return *name != '\0' ? name : words(SAY_YOUR_FRIEND);
}

void visit_bring_guest(visit *self)
{
    player_of(self)->invitation.kind = player_of(self)->kind;
}

static void tell(const visit *self, sentence news)
{
    self->listener.happened(self->listener.context, news);
}

/* Anything that changes the game begins a new turn, in which old wishes and offers are void. Its
 * number comes from the game alone, so a move that is sent across a restart is still played. */
static void follow_turn(visit *self)
{
    const profile *player = player_of(self);
    if (player->opponent == OPPONENT_GUEST &&
        (!visit_is_seated(self) || !game_is_under_way(visit_game(self)))) {
        visit_bring_guest(self);
    }
    const game *current = visit_game(self);
    const uint64_t version = random_mix(current->id + game_kind(current)) + current->revision;
    const uint32_t turn = (uint32_t)hash_bytes(random_mix(version), current->moves, current->shown);
    if (turn != self->turn) {
        self->turn = turn;
        self->offer = (guest_offer){.kind = WISH_STATE};
        self->was_declined[NF_FIRST] = self->was_declined[NF_SECOND] = false;
    }
}

/* The number of moves before this side's last one, or -1 if it has made none. */
static int32_t before_last_move(const game *current, nf_side side)
{
    return current->shown - (game_mover_at(current, current->shown) == side ? 2 : 1);
}

bool visit_allows(const visit *self, nf_side side, wish_kind kind)
{
    const game *current = visit_game(self);
    const bool is_asked = self->offer.kind != WISH_STATE && self->offer.by != side;
    const bool may_ask =
        visit_is_seated(self) && self->offer.kind == WISH_STATE && !self->was_declined[side];
    if (!visit_is_on_the_board(self)) {
        return false;
    }
    switch (kind) {
    case WISH_MOVE:
        return !game_is_over(current) && game_mover_at(current, current->shown) == side;
    case WISH_RESIGN:
        return session_can_resign(self->session);
    case WISH_TAKE_BACK:
        return may_ask && !game_is_over(current) && before_last_move(current, side) >= 0;
    case WISH_REMATCH:
        /* With the seat empty there is nobody to ask, and the host may clear the board. */
        return visit_is_seated(self) ? game_is_over(current) && (may_ask || is_asked)
                                     : session_can_start_anew(self->session);
    default:
        return is_asked && (kind == WISH_ACCEPT || kind == WISH_DECLINE);
    }
}

sentence visit_offer_question(const visit *self)
{
    const nf_move_name name = nf_move_write(self->offer.move);
    return self->offer.kind == WISH_STATE || self->offer.by != visit_guest_side(self)
               ? words_plain("")
               : WORDS(self->offer.kind == WISH_REMATCH ? SAY_ASKS_FOR_REMATCH
                                                        : SAY_ASKS_TO_TAKE_BACK,
                       visit_guest_name(self), name.text);
}

static void grant(visit *self, nf_side side, wish_kind kind, nf_move move)
{
    const game *current = visit_game(self);
    const guest_offer offer = self->offer;
    if (!visit_allows(self, side, kind)) {
        return;
    }
    if (kind == WISH_MOVE) {
        session_play(self->session, move);
    } else if (kind == WISH_RESIGN) {
        session_resign_for(self->session, side);
    } else if (kind == WISH_DECLINE) {
        self->was_declined[offer.by] = true;
        self->offer = (guest_offer){.kind = WISH_STATE};
        if (side == visit_guest_side(self)) {
            tell(self, WORDS(SAY_SAID_NO, visit_guest_name(self)));
        }
    } else if (offer.kind == WISH_TAKE_BACK) {
        const nf_move_name name = nf_move_write(offer.move);
        session_take_back(self->session, (uint8_t)before_last_move(current, offer.by));
        tell(self, WORDS(SAY_TAKEN_BACK, name.text));
    } else if (offer.kind == WISH_REMATCH || !visit_is_seated(self)) {
        session_start_anew(self->session);
    } else {
        self->offer = (guest_offer){
            kind, side,
            kind == WISH_REMATCH ? NF_NO_MOVE : current->moves[before_last_move(current, side)]};
        if (side == visit_guest_side(self)) {
            tell(self, visit_offer_question(self));
        }
    }
    follow_turn(self);
}

void visit_host_wishes(visit *self, wish_kind kind)
{
    grant(self, other_side(visit_guest_side(self)), kind, NF_NO_MOVE);
}

static void hear_guest(visit *self)
{
    self->heard_at = self->session->now;
    if (!self->is_present) {
        self->session->guest_has_come = self->is_present = true;
        tell(self, WORDS(SAY_FRIEND_IS_HERE, visit_guest_name(self)));
    }
}

/* A guest who comes back to a game and gives no name is taken to be the one who left it. */
static void give_seat(visit *self, const guest_wish *join)
{
    const bool comes_back =
        visit_is_seated(self) || self->has_new_link || game_is_under_way(visit_game(self));
    if (!comes_back && visit_is_on_the_board(self) && game_is_over(visit_game(self))) {
        session_start_anew(self->session);
    }
    if (join->name.text[0] != '\0' || !comes_back) {
        session_set_name(self->session, NAME_OF_GUEST, &join->name);
    }
    player_of(self)->invitation.seat = join->seat;
    self->knock.kind = WISH_STATE;
    self->is_present = self->has_new_link = false;
    hear_guest(self);
}

sentence visit_knock_question(const visit *self)
{
    const char *name = self->knock.name.text;
    return self->knock.kind == WISH_JOIN
               ? WORDS(SAY_ASKS_TO_COME_IN, *name != '\0' ? name : words(SAY_SOMEBODY))
               : words_plain("");
}

void visit_let_in(visit *self)
{
    if (self->knock.kind == WISH_JOIN) {
        give_seat(self, &self->knock);
    }
}

void visit_turn_away(visit *self)
{
    self->turned_away = self->knock.seat;
    self->knock.kind = WISH_STATE;
}

/* The first to knock keeps their place, so the host's yes is always for the name on the screen. */
static void take_join(visit *self, const guest_wish *join)
{
    if (!visit_is_seated(self)) {
        give_seat(self, join);
    } else if (self->knock.kind != WISH_JOIN && !secret_matches(&join->seat, &self->turned_away)) {
        self->knock = *join;
        tell(self, visit_knock_question(self));
    }
    if (secret_matches(&join->seat, &self->knock.seat)) {
        self->knocked_at = self->session->now;
    }
}

/* The server has looked at the secrets too, but they may have changed since. */
static void take_wish(visit *self, const guest_wish *wish)
{
    const invitation *kept = &player_of(self)->invitation;
    if (secret_matches(&wish->seat, &kept->seat)) {
        hear_guest(self);
        if (wish->turn == self->turn) {
            grant(self, visit_guest_side(self), wish->kind, wish->move);
        }
    } else if (wish->kind == WISH_JOIN && secret_matches(&wish->link, &kept->link)) {
        take_join(self, wish);
    }
}

bool visit_collect(visit *self)
{
    const instant now = self->session->now;
    bool has_news = false;
    follow_turn(self);
    for (guest_wish wish;
         self->is_open && self->transport.collect(self->transport.context, &wish);) {
        take_wish(self, &wish);
        self->owes_answer = has_news = true;
    }
    if (self->is_present && now > self->heard_at + AWAY_MS) {
        self->is_present = false;
        tell(self, WORDS(SAY_FRIEND_IS_AWAY, visit_guest_name(self)));
    }
    if (self->knock.kind == WISH_JOIN && now > self->knocked_at + AWAY_MS) {
        self->knock.kind = WISH_STATE;
        has_news = true;
    }
    if (self->is_open && !self->has_waited_long && now > self->opened_at + LONG_WAIT_MS) {
        self->has_waited_long = has_news = true;
    }
    return has_news;
}

static void describe(const visit *self, guest_state *state)
{
    const game *current = visit_game(self);
    const scoreline score = profile_score_of_pair(player_of(self), current);
    const nf_side guest = visit_guest_side(self);
    state->turn = self->turn;
    state->position = game_position(current);
    state->last_move = game_last_move(current);
    state->guest_side = guest;
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        const seat *sitter = &current->seats[side];
        state->players[side] = (guest_player){sitter->colour, sitter->name,
                                              sitter->colour == RED ? score.won : score.lost,
                                              current->clock.left_ms[side]};
    }
    state->result = game_result(current);
    state->ending = game_resigner(current) == NF_NOBODY ? ENDED_ON_THE_BOARD
                    : game_ended_on_time(current)       ? ENDED_ON_TIME
                                                        : ENDED_BY_RESIGNING;
    state->is_paused = !visit_is_on_the_board(self);
    state->has_clock = game_clock_is_on(&current->clock);
    state->clock_runs = self->session->timed.line == current;
    state->clock_read_at = state->clock_runs ? self->session->timed.since : 0;
    state->offer = self->offer;
    state->was_declined = self->was_declined[guest];
    for (wish_kind kind = WISH_MOVE; kind < WISH_KIND_COUNT; kind++) {
        state->allows[kind] = visit_allows(self, guest, kind);
    }
    game_text_write(current, state->game_text);
}

void visit_publish(visit *self)
{
    if (!self->is_open) {
        return;
    }
    follow_turn(self);
    const invitation *kept = &player_of(self)->invitation;
    const guest_keys keys = {kept->link, kept->seat, self->turned_away};
    guest_state state;
    memset(&state, 0, sizeof state);
    describe(self, &state);
    const uint64_t hash =
        hash_bytes(hash_bytes(HASH_START, &keys, sizeof keys), &state, sizeof state);
    if (self->owes_answer || hash != self->published_hash) {
        self->owes_answer = false;
        self->published_hash = hash;
        self->transport.publish(self->transport.context, &keys, &state);
    }
}

instant visit_next_wake(const visit *self)
{
    return self->is_open ? self->session->now + COLLECT_EVERY_MS : NEVER;
}
