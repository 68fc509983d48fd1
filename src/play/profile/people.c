#include "play/profile/people.h"

static name_role role_of(opponent against, colour one)
{
    return (against == OPPONENT_GUEST ? NAME_OF_HOST : NAME_OF_RED) + (name_role)one;
}

void profile_seat_people(const profile *player, opponent against, game *fresh)
{
    fresh->clock = game_clock_new(player->time_control);
    for (seat *one = fresh->seats; one < fresh->seats + SIDE_COUNT; one++) {
        one->name = player->names[role_of(against, one->colour)];
    }
}

void profile_set_name(profile *player, name_role role, const person_name *name)
{
    const opponent against = role >= NAME_OF_HOST ? OPPONENT_GUEST : OPPONENT_FRIEND;
    const colour one = role == role_of(against, RED) ? RED : WHITE;
    player->names[role] = *name;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        game *current = &player->variants[kind].slots[against].current;
        if (current->counted == NOT_COUNTED &&
            (against == OPPONENT_GUEST || kind == player->kind || game_is_untouched(current))) {
            current->seats[game_side_of(current, one)].name = *name;
        }
    }
}

void profile_set_time_control(profile *player, time_control control)
{
    player->time_control = control;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            game *current = &player->variants[kind].slots[against].current;
            if (is_between_people(against) && current->length < UNTIMED_MOVES) {
                current->clock = game_clock_new(control);
            }
        }
    }
}

scoreline profile_score_of_pair(const profile *player, const game *line)
{
    const uint32_t red = game_name_key(line, RED);
    const uint32_t white = game_name_key(line, WHITE);
    if (red == 0 && white == 0) {
        return player->variants[game_kind(line)].record.rows[FRIENDS_ROW];
    }
    scoreline score = {0};
    for (size_t index = 0; index < player->results.count; index++) {
        const result_entry *entry = &player->results.entries[index];
        const counted_as outcome = (counted_as)entry->recorded;
        if (entry->kind != game_kind(line) || entry->cleared || outcome == NOT_COUNTED) {
            continue;
        }
        if (entry->names[RED] == red && entry->names[WHITE] == white) {
            scoreline_add(&score, outcome);
        } else if (entry->names[RED] == white && entry->names[WHITE] == red) {
            scoreline_add(&score, outcome == COUNTED_WON    ? COUNTED_LOST
                                  : outcome == COUNTED_LOST ? COUNTED_WON
                                                            : outcome);
        }
    }
    return score;
}
