/* The commands that choose what is on the board, and how it is played. */
#include "play/session/state.h"

#include "play/profile/people.h"
#include "play/profile/rated.h"

void session_choose_game(session *self, nf_game kind)
{
    self->player->kind = kind;
}

void session_choose_opponent(session *self, opponent chosen)
{
    profile_set_opponent(self->player, chosen);
}

void session_choose_level(session *self, level_role role, nf_level level)
{
    const game *current = profile_game(self->player);
    if (rated_game(self->player) && role == LEVEL_OF_COMPUTER && game_is_under_way(current) &&
        level != game_rival(current).level) {
        session_give_up_rating(self);
    }
    profile_set_level(self->player, self->player->kind, role, level);
}

void session_set(session *self, setting_id setting, uint8_t value)
{
    if (setting == SETTING_RATED && value == SWITCHED_OFF) {
        session_give_up_rating(self);
    }
    profile_set(self->player, setting, value, &self->ids);
}

void session_set_name(session *self, name_role role, const person_name *name)
{
    profile_set_name(self->player, role, name);
}

void session_set_time_control(session *self, time_control control)
{
    profile_set_time_control(self->player, control);
}

void session_pause(session *self)
{
    self->player->watch_paused = true;
    self->step_wanted = false;
}

void session_resume(session *self)
{
    self->player->watch_paused = self->step_wanted = false;
}

void session_step(session *self)
{
    self->player->watch_paused = self->step_wanted = true;
}
