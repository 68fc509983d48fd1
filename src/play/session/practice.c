/* The commands of Practice. */
#include "play/session/state.h"

void session_open_practice(session *self, const game *line)
{
    game fresh = game_of_moves(&line->start, line->moves, line->shown, game_new_id(&self->ids));
    game_set_colours(&fresh, game_colour(line, NF_FIRST));
    fresh.seats[NF_FIRST].name = line->seats[NF_FIRST].name;
    fresh.seats[NF_SECOND].name = line->seats[NF_SECOND].name;
    session_choose_game(self, game_kind(line));
    session_choose_opponent(self, OPPONENT_PRACTICE);
    slot *place = session_slot(self);
    /* The same game is not kept twice. */
    if (game_same_play(&place->current, &fresh)) {
        fresh.in_history = place->current.in_history;
        place->current = fresh;
    } else {
        slot_replace(place, &fresh);
    }
}

void session_paste_practice(session *self, const game *line)
{
    session_open_practice(self, line);
    session_slot(self)->current.just_arrived = session_slot(self)->aside_count > 0;
}

void session_leave_practice(session *self)
{
    session_choose_game(self, self->kind_before_practice);
    session_choose_opponent(self, self->player->own_opponent);
}

void session_continue(session *self, const nf_move moves[], size_t count)
{
    for (size_t index = 0; index + 1 < count; index++) {
        game_play(&session_slot(self)->current, moves[index]);
    }
    if (count > 0) {
        session_play(self, moves[count - 1]);
    }
}

void session_take_over(session *self)
{
    const game watched = *profile_game(self->player);
    const nf_side rival = other_side(game_mover_at(&watched, watched.shown));
    session_open_practice(self, &watched);
    session_choose_level(self, LEVEL_OF_PRACTICE, watched.seats[rival].level);
    session_seat_engine(self, rival);
}

void session_seat_engine(session *self, nf_side side)
{
    game *current = &self->player->variants[self->player->kind].slots[OPPONENT_PRACTICE].current;
    for (nf_side each = NF_FIRST; each <= NF_SECOND; each++) {
        current->seats[each].kind = each == side ? SEAT_ENGINE : SEAT_PERSON;
    }
    profile_fill_seats(self->player, OPPONENT_PRACTICE, current);
}

void session_swap_practice(session *self)
{
    slot *place = &self->player->variants[self->player->kind].slots[OPPONENT_PRACTICE];
    if (place->earlier_count > 0) {
        slot_go_back(place);
        return;
    }
    while (place->earlier_count < place->aside_count) {
        slot_go_forward(place);
    }
}
