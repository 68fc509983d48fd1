/* Asking a seat for its move, and choosing the moment at which that move is played. */
#include "play/session/state.h"

enum { RESULT_MS = 4000 }; /* for which a watched game's result stays before the next game */

static const int32_t WATCH_PACE_MS[] = {
    [SPEED_SLOW] = 2000, [SPEED_NORMAL] = 1000, [SPEED_FAST] = 350};

static bool is_watched(const session *self)
{
    return game_count_seats(profile_game(self->player), SEAT_PERSON) == 0;
}

bool session_is_thinking(const session *self)
{
    return self->state == ASKED;
}

bool session_is_paused(const session *self)
{
    return self->player->watch_paused && !self->step_wanted;
}

static bool is_running(const session *self)
{
    return !is_watched(self) || (self->watch_is_visible && !session_is_paused(self));
}

/* A watched game replays the moves that were taken back before it asks for new ones. */
static bool replays(const session *self)
{
    return is_watched(self) &&
           profile_game(self->player)->shown < profile_game(self->player)->length;
}

void session_withdraw(session *self)
{
    if (self->state == ASKED) {
        self->drivers[self->mover].withdraw(self->drivers[self->mover].context);
    }
    self->state = NOT_ASKED;
}

void session_update(session *self)
{
    if (self->player->opponent != OPPONENT_PRACTICE) {
        self->kind_before_practice = self->player->kind;
    }
    session_follow_clock(self);
    const game *current = profile_game(self->player);
    const seat mover = game_seat_to_move(current);
    const move_request request = {self->request.number, game_position(current), mover.level,
                                  level_rating(mover.level, profile_even_rating(self->player)),
                                  is_watched(self)};
    const bool has_changed = current->id != self->game_id ||
                             !nf_position_equal(&request.position, &self->request.position);
    const bool awaits_seat = mover.kind == SEAT_ENGINE && !game_is_over(current) && !replays(self);
    /* A pause stops a search, but keeps an answer that has already come. */
    if (has_changed || !awaits_seat || request.level != self->request.level ||
        (self->state == ASKED && !is_running(self))) {
        session_withdraw(self);
    }
    self->changed_at = has_changed ? self->now : self->changed_at;
    self->game_id = current->id;
    self->request = request;
    self->mover = mover.kind;
    if (awaits_seat && self->state == NOT_ASKED && is_running(self)) {
        self->state = ASKED;
        self->request.number++;
        self->drivers[mover.kind].ask(self->drivers[mover.kind].context, &self->request);
    }
}

void session_answer(session *self, uint32_t number, nf_move move)
{
    if (self->state == ASKED && number == self->request.number) {
        self->answer = move;
        self->state =
            nf_position_check(&self->request.position, move) == NF_OK ? ANSWERED : SEAT_FAILED;
    }
}

instant session_deadline(const session *self, instant board_ready)
{
    if (!is_watched(self)) {
        return self->state == ANSWERED ? board_ready : NEVER;
    }
    const bool is_over = game_is_over(profile_game(self->player));
    if (!is_running(self) || !(self->state == ANSWERED || is_over || replays(self))) {
        return NEVER;
    }
    const int32_t pace_ms =
        is_over ? RESULT_MS : WATCH_PACE_MS[self->player->settings[SETTING_WATCH_SPEED]];
    return self->step_wanted ? self->now : later_of(board_ready, self->changed_at + pace_ms);
}

void session_advance(session *self)
{
    self->step_wanted = false;
    if (self->state == ANSWERED) {
        self->state = session_play(self, self->answer) == NF_OK ? NOT_ASKED : SEAT_FAILED;
    } else if (replays(self)) {
        session_redo(self);
        self->listener.moved(self->listener.context);
    } else {
        session_start_anew(self);
    }
}
