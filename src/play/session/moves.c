/* The commands that change the game on the board. */
#include "play/session/state.h"

#include "play/profile/rated.h"

nf_status session_play(session *self, nf_move move)
{
    profile *player = self->player;
    slot *place = session_slot(self);
    game *current = &place->current;
    const counts_in counts = profile_rules(player)->counts;
    const seat mover = game_seat_to_move(current);
    const bool was_untouched = game_is_untouched(current);
    const nf_position position = game_position(current);
    nf_position after = position;
    const nf_status status = game_is_over(current) ? NF_GAME_OVER : nf_position_play(&after, move);
    if (status != NF_OK) {
        return status;
    }
    if (nf_position_result(&after) != NF_UNFINISHED && !results_reserve(&player->results, 1)) {
        return NF_NO_MEMORY;
    }
    if (can_be_rated(player) && current->counted == NOT_COUNTED) {
        current->even_rating = profile_even_rating(player);
    }
    session_stop_clock(self);
    if (game_is_timed(current)) {
        game_clock_add_increment(&current->clock, nf_position_mover(&position));
    }
    self->is_clock_paused &= player->opponent != OPPONENT_FRIEND;
    game_play(current, move);
    if (counts == COUNTS_FOR_LEVEL && mover.kind == SEAT_ENGINE) {
        current->lowest_level = session_counting_level(self);
    }
    current->just_arrived &= mover.kind == SEAT_ENGINE;
    if (profile_rules(player)->is_own && mover.kind != SEAT_ENGINE) {
        slot_forget_others(place);
        /* Only now, so that two copies of a data folder never begin games with one id. */
        current->id = was_untouched ? game_new_id(&self->ids) : current->id;
    }
    session_count_ending(self);
    self->listener.moved(self->listener.context);
    return NF_OK;
}

bool session_can_resign(const session *self)
{
    const game *current = profile_game(self->player);
    return game_count_seats(current, SEAT_PERSON) > 0 && current->shown >= 2 &&
           !game_is_over(current);
}

void session_resign(session *self)
{
    const game *current = profile_game(self->player);
    const nf_side person = game_lone_person(current);
    session_resign_for(self, person != NF_NOBODY ? person : game_mover_at(current, current->shown));
}

void session_resign_for(session *self, nf_side side)
{
    game *current = &session_slot(self)->current;
    if (session_can_resign(self) && results_reserve(&self->player->results, 1)) {
        current->just_arrived = false;
        session_stop_clock(self);
        game_resign(current, side);
        session_count_ending(self);
        self->listener.resigned(self->listener.context);
    }
}

static bool has_step_back(const game *current)
{
    return game_resigner(current) != NF_NOBODY || game_undo_target(current) != current->shown;
}

static bool has_step_forward(const game *current)
{
    return current->shown < current->length || current->resignation_undone;
}

bool session_undo_changes_game(const session *self)
{
    const slot *place = profile_slot(self->player);
    return place->earlier_count > 0 &&
           (place->current.just_arrived || !has_step_back(&place->current));
}

bool session_undo_leaves_game(const session *self)
{
    const slot *place = profile_slot(self->player);
    return session_undo_changes_game(self) &&
           place->aside[place->earlier_count - 1].id != place->current.id;
}

bool session_can_undo(const session *self)
{
    return session_undo_changes_game(self) || has_step_back(profile_game(self->player));
}

bool session_can_redo(const session *self)
{
    const slot *place = profile_slot(self->player);
    return has_step_forward(&place->current) || place->earlier_count < place->aside_count;
}

void session_undo(session *self)
{
    game *current = &session_slot(self)->current;
    session_stop_clock(self);
    if (session_undo_changes_game(self)) {
        if (!session_undo_leaves_game(self)) {
            session_give_up_rating(self);
        }
        slot_go_back(session_slot(self));
    } else if (game_resigner(current) != NF_NOBODY) {
        current->resignation_undone = true;
        current->reopened = current->counted != NOT_COUNTED;
        figure_raise(&current->revision);
    } else if (has_step_back(current)) {
        session_give_up_rating(self);
        game_go_to(current, game_undo_target(current));
    }
}

void session_redo(session *self)
{
    game *current = &session_slot(self)->current;
    if (has_step_forward(current)) {
        current->resignation_undone &= current->shown < current->length;
        game_go_to(current, game_redo_target(current));
    } else if (session_can_redo(self)) {
        slot_go_forward(session_slot(self));
    }
}

void session_take_back(session *self, uint8_t move_count)
{
    session_stop_clock(self);
    game_go_to(&session_slot(self)->current, move_count);
}

bool session_can_start_anew(const session *self)
{
    const game *current = profile_game(self->player);
    return current->length > 0 || !game_is_untouched(current);
}

void session_start_anew(session *self)
{
    slot *place = session_slot(self);
    if (!game_is_untouched(&place->current)) {
        session_give_up_rating(self);
    }
    const game fresh =
        profile_next_game(self->player, self->player->opponent, &place->current, &self->ids);
    if (profile_rules(self->player)->is_kept) {
        slot_replace(place, &fresh);
    } else {
        place->current = fresh;
    }
}
