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
    const nf_status status =
        game_is_over(current) ? NF_GAME_OVER : nf_position_check(&position, move);
    if (status != NF_OK) {
        return status;
    }
    if (counts == COUNTS_FOR_LEVEL) {
        rated_before_move(player, current);
    }
    game_play(current, move);
    if (counts == COUNTS_FOR_LEVEL && mover.kind == SEAT_ENGINE) {
        current->lowest_level = session_counting_level(self);
    }
    if (profile_rules(player)->is_own && mover.kind == SEAT_PERSON) {
        place->has_previous = false;
        if (was_untouched) {
            current->id = ledger_issue(&player->counted, current->id);
        }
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
    game *current = &session_slot(self)->current;
    const nf_side person = game_lone_person(current);
    if (session_can_resign(self)) {
        game_resign(current, person != NF_NOBODY ? person : game_mover_at(current, current->shown));
        session_count_ending(self);
        self->listener.resigned(self->listener.context);
    }
}

static bool undo_brings_back_previous(const slot *place)
{
    return place->has_previous && game_is_untouched(&place->current);
}

bool session_can_undo(const session *self)
{
    const slot *place = profile_slot(self->player);
    return undo_brings_back_previous(place) || game_resigner(&place->current) != NF_NOBODY ||
           game_undo_point(&place->current) != place->current.shown;
}

bool session_can_redo(const session *self)
{
    const game *current = profile_game(self->player);
    return current->shown < current->length || current->resignation_undone;
}

void session_undo(session *self)
{
    slot *place = session_slot(self);
    if (undo_brings_back_previous(place)) {
        place->current = place->previous;
        place->has_previous = false;
    } else if (game_resigner(&place->current) != NF_NOBODY) {
        place->current.resignation_undone = true;
        place->current.reopened = place->current.counted != NOT_COUNTED;
    } else if (session_can_undo(self)) {
        session_note_help(self, UNRATED_UNDO);
        game_go_to(&place->current, game_undo_point(&place->current));
    }
}

void session_redo(session *self)
{
    game *current = &session_slot(self)->current;
    current->resignation_undone &= current->shown < current->length;
    game_go_to(current, game_redo_point(current));
}

bool session_can_start_anew(const session *self)
{
    const game *current = profile_game(self->player);
    return current->length > 0 || !game_is_untouched(current);
}

void session_start_anew(session *self)
{
    slot *place = session_slot(self);
    const game fresh =
        profile_next_game(self->player, self->player->opponent, &place->current, &self->ids);
    if (profile_rules(self->player)->is_kept) {
        slot_replace(place, &fresh);
    } else {
        place->current = fresh;
    }
}
