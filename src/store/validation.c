#include "store/validation.h"

static bool start_fits(const game *current, nf_game kind, opponent against)
{
    return nf_position_game(&current->start) == kind &&
           (rules_against[against].is_free || game_has_usual_start(current));
}

static bool seats_fit(const game *current, opponent against)
{
    const opponent_rules *rules = &rules_against[against];
    const uint32_t engines = game_count_seats(current, SEAT_ENGINE);
    const uint32_t usual = (uint32_t)(rules->seats[NF_FIRST] == SEAT_ENGINE) +
                           (rules->seats[NF_SECOND] == SEAT_ENGINE);
    return rules->is_free ? engines < SIDE_COUNT : engines == usual;
}

static bool moves_are_legal(const game *current)
{
    nf_position position = current->start;
    for (uint32_t index = 0; index < current->length; index++) {
        if (nf_position_play(&position, current->moves[index]) != NF_OK) {
            return false;
        }
    }
    return true;
}

static bool lowest_level_fits(const game *current, nf_game kind, opponent against)
{
    if (rules_against[against].counts != COUNTS_FOR_LEVEL) {
        return current->lowest_level == NF_MASTER;
    }
    return !game_rival_has_moved(current) || current->lowest_level <= level_last(kind);
}

/* Even match never moves without a rating. */
static bool stake_fits(const game *current, nf_game kind)
{
    const game_stake *stake = &current->stake;
    if (stake->even_rating == 0) {
        return stake->level != LEVEL_EVEN && current->lowest_level != LEVEL_EVEN;
    }
    return has_ratings(kind) && stake->even_rating >= NF_LOWEST_RATING;
}

static bool counted_fits(const game *current, opponent against)
{
    if (rules_against[against].counts == COUNTS_NOWHERE) {
        return current->counted == NOT_COUNTED;
    }
    const nf_position last = game_position_after(current, current->length);
    return current->counted != NOT_COUNTED ||
           (nf_position_result(&last) == NF_UNFINISHED && current->resigned == NF_NOBODY);
}

static bool resignation_fits(const game *current)
{
    if (current->resigned == NF_NOBODY) {
        return !current->resignation_undone;
    }
    const nf_position last = game_position_after(current, current->length);
    return current->length >= 2 && nf_position_result(&last) == NF_UNFINISHED;
}

const char *invalid_game_field(const game *current, nf_game kind, opponent against)
{
    if (!start_fits(current, kind, against)) {
        return "start";
    }
    if (!seats_fit(current, against)) {
        return "computer";
    }
    if (!moves_are_legal(current)) {
        return "moves";
    }
    if (current->shown > current->length) {
        return "shown";
    }
    if (!resignation_fits(current)) {
        return "resigned";
    }
    if (!lowest_level_fits(current, kind, against)) {
        return "lowest_level";
    }
    if (!stake_fits(current, kind)) {
        return "stake";
    }
    if (!counted_fits(current, against)) {
        return "counted";
    }
    if (current->reopened && current->counted == NOT_COUNTED) {
        return "reopened";
    }
    return current->hint_count > 0 && rules_against[against].counts != COUNTS_FOR_LEVEL ? "hinted"
                                                                                        : NULL;
}

bool own_puzzle_is_valid(const game_progress *list, uint32_t index)
{
    const nf_position *position = &list->own[index].position;
    const nf_move played = list->own[index].played;
    return nf_position_result(position) == NF_UNFINISHED &&
           (played == NF_NO_MOVE || nf_position_check(position, played) == NF_OK) &&
           progress_find_own(list, position) == index;
}

bool old_id_is_valid(const ledger *counted, uint32_t index)
{
    uint32_t first = 0;
    while (counted->old_ids[first] != counted->old_ids[index]) {
        first++;
    }
    return first == index;
}

bool recent_game_is_valid(const recent_game *one, nf_game kind)
{
    const nf_position start = nf_position_start(kind);
    const game played = game_of_moves(&start, one->moves, one->length, one->id);
    return one->person != NF_NOBODY && moves_are_legal(&played);
}

game_stake stake_of_first_version(const game *current)
{
    return (game_stake){
        .unrated = (current->hint_count > 0 ? UNRATED_HINT : 0) |
                   (current->shown < current->length ? UNRATED_UNDO : 0) |
                   (current->counted != NOT_COUNTED ? UNRATED_AGAIN : 0),
        .level = game_rival_has_moved(current) ? current->lowest_level : NF_BEGINNER,
    };
}

void seat_as_in_old_formats(game *current, opponent against, colour starter, nf_side computer)
{
    game_set_colours(current, starter);
    for (nf_side side = NF_FIRST; side <= NF_SECOND; side++) {
        const bool is_engine =
            side == computer || (against == OPPONENT_WATCH && computer == NF_NOBODY);
        current->seats[side].kind = is_engine ? SEAT_ENGINE : SEAT_PERSON;
    }
}

nf_side computer_as_in_old_formats(const game *current)
{
    const nf_side person = game_lone_person(current);
    return person == NF_NOBODY ? NF_NOBODY : other_side(person);
}
