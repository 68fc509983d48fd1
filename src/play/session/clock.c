/* Runs the clock of a game between people. The time of the side to move is written into the game
 * only every few seconds, because each change to a game is saved. */
#include "play/session/state.h"

enum { WRITE_EVERY_MS = 2000 };

static bool should_run(const session *self)
{
    const game *current = profile_game(self->player);
    const bool is_held = self->player->opponent == OPPONENT_GUEST
                             ? !self->guest_has_come
                             : self->nobody_can_move || self->is_clock_paused;
    return game_is_timed(current) && !is_held;
}

bool session_clock_runs(const session *self)
{
    return self->timed.line == profile_game(self->player);
}

bool session_clock_is_paused(const session *self)
{
    return self->is_clock_paused && self->player->opponent == OPPONENT_FRIEND &&
           game_is_timed(profile_game(self->player));
}

void session_switch_clock_pause(session *self)
{
    self->is_clock_paused = !self->is_clock_paused;
}

uint32_t session_time_left(const session *self, nf_side side)
{
    game_clock clock = profile_game(self->player)->clock;
    if (session_clock_runs(self) && side == self->timed.side) {
        game_clock_spend(&clock, side, self->now - self->timed.since);
    }
    return clock.left_ms[side];
}

void session_stop_clock(session *self)
{
    const running_clock *timed = &self->timed;
    if (timed->line != NULL && timed->line->id == timed->game_id) {
        game_clock_spend(&timed->line->clock, timed->side, self->now - timed->since);
    }
    self->timed.line = NULL;
}

void session_follow_clock(session *self)
{
    game *current = &session_slot(self)->current;
    const nf_side mover = game_mover_at(current, current->shown);
    if (!should_run(self) || !session_clock_runs(self) || self->timed.side != mover ||
        self->timed.game_id != current->id || self->now >= self->timed.since + WRITE_EVERY_MS) {
        session_stop_clock(self);
    }
    if (should_run(self) && self->timed.line == NULL) {
        self->timed = (running_clock){current, current->id, mover, self->now};
    }
}

void session_watch_flag(session *self)
{
    if (session_clock_runs(self) && session_time_left(self, self->timed.side) == 0) {
        session_resign_for(self, self->timed.side);
    }
}

instant session_next_tick(const session *self)
{
    return session_clock_runs(self)
               ? self->now + (session_time_left(self, self->timed.side) + 999) % 1000 + 1
               : NEVER;
}
