#include "store/validation.h"

#include "play/profile/people.h"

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
    const bool has_guest = against == OPPONENT_GUEST;
    return game_colour(current, NF_FIRST) != game_colour(current, NF_SECOND) &&
           game_count_seats(current, SEAT_GUEST) == has_guest &&
           (!has_guest || current->seats[game_side_of(current, WHITE)].kind == SEAT_GUEST) &&
           (rules->is_free ? engines < SIDE_COUNT : engines == usual);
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
static bool rating_fits(const game *current, nf_game kind, opponent against)
{
    if (!has_ratings(kind) || rules_against[against].counts != COUNTS_FOR_LEVEL) {
        return current->mode == GAME_CASUAL && current->even_rating == 0;
    }
    return current->even_rating == 0 ? current->lowest_level != LEVEL_EVEN
                                     : current->even_rating >= NF_LOWEST_RATING;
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
        return "seats";
    }
    if (game_clock_is_on(&current->clock) && !is_between_people(against)) {
        return "clock";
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
    if (!rating_fits(current, kind, against)) {
        return "rated";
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

bool recent_game_is_valid(const recent_game *one, nf_game kind)
{
    const nf_position start = nf_position_start(kind);
    const game played = game_of_moves(&start, one->moves, one->length, one->id);
    return one->person != NF_NOBODY && moves_are_legal(&played);
}

bool result_is_valid(const result_entry *entry)
{
    const nf_game kind = (nf_game)entry->kind;
    const bool is_rated = entry->rated != NOT_COUNTED;
    return (entry->row == FRIENDS_ROW || entry->row <= level_last(kind)) && entry->counter > 0 &&
           (!is_rated ||
            (has_ratings(kind) && entry->row != FRIENDS_ROW && entry->rating >= NF_LOWEST_RATING));
}
