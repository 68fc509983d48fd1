/* The inside of the session, and the calls that run it. */
#ifndef PLAY_SESSION_STATE_H
#define PLAY_SESSION_STATE_H

#include "base/instant.h"
#include "play/profile/past.h"
#include "play/session/session.h"

typedef struct move_request {
    uint32_t number; /* the answer brings it back, so that a late one can be dropped */
    nf_position position;
    nf_level level;
    uint32_t rating; /* that Even match plays at */
    bool is_watched;
} move_request;

/* The way to reach whoever sits in one kind of seat. Neither call may wait: the move comes back
 * later, through session_answer. */
typedef struct seat_driver {
    void *context;
    void (*ask)(void *context, const move_request *request);
    void (*withdraw)(void *context);
} seat_driver;

/* What the session tells its owner, just after it has happened. */
typedef struct session_listener {
    void *context;
    void (*moved)(void *context);
    void (*resigned)(void *context);
    void (*finished)(void *context, const past_game *ended); /* once a game, unless it is watched */
} session_listener;

typedef enum request_state { NOT_ASKED, ASKED, ANSWERED, SEAT_FAILED } request_state;

/* The clock that is running: that side has used the time since then, which its game has yet to be
 * charged. `line` is NULL while no clock runs. */
typedef struct running_clock {
    game *line;
    uint64_t game_id;
    nf_side side;
    instant since;
} running_clock;

struct session {
    /* The owner fills these in, and leaves the rest as zeros. */
    profile *player;
    nf_game kind_before_practice; /* where "Back to my game" leads; it starts as player->kind */
    random_stream ids;
    seat_driver drivers[SEAT_KIND_COUNT]; /* only an engine needs one */
    session_listener listener;

    /* The owner keeps these up to date. */
    instant now;
    uint32_t today;
    bool watch_is_visible; /* a watched game goes on only while this is so */
    bool nobody_can_move;  /* at this screen: the window is minimised, or the guard is asking */
    bool guest_has_come;   /* since their seat was last empty, or Ninefold started */

    /* The game as session_update last saw it, and since when it has been so. */
    uint64_t game_id;
    move_request request;
    seat_kind mover;
    instant changed_at;

    request_state state;
    nf_move answer;
    bool step_wanted;

    running_clock timed;
    bool is_clock_paused;
};

/* Call it after every event. It asks the seat to move for its move, or withdraws the question, so
 * that no command has to remember to. */
void session_update(session *self);
void session_withdraw(session *self);

/* A move that is not legal, such as NF_NO_MOVE, means that the seat has failed. It is not asked
 * again until the game changes. */
void session_answer(session *self, uint32_t number, nf_move move);

/* When the game next goes on by itself, or NEVER. `board_ready` is the earliest that a move could
 * be seen. Call session_advance at that time. */
instant session_deadline(const session *self, instant board_ready);
void session_advance(session *self);

/* Call it before every event, so that no move is made after its time has run out; and at the next
 * tick, when the running clock shows another second. */
void session_watch_flag(session *self);
instant session_next_tick(const session *self);

/* Charges the time that has been used. session_update starts the clock again if it should run. */
void session_stop_clock(session *self);

/* The rest is for the files of this folder. */

static inline slot *session_slot(session *self)
{
    return &self->player->variants[self->player->kind].slots[self->player->opponent];
}

/* clock.c: starts, stops or changes over the clock, to suit the game. */
void session_follow_clock(session *self);

/* counting.c: counts the game and has it kept, if it is over and that has not been done. */
void session_count_ending(session *self);

#endif
