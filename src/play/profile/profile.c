#include "play/profile/profile.h"

#include "play/profile/people.h"

#include <string.h>

enum { WINS_FOR_NEXT_LEVEL = 3 };

_Static_assert((int)FIRST_MOVE_IN_TURN == (int)START_IN_TURN &&
                   (int)FIRST_MOVE_YOU == (int)RED_STARTS,
               "the two settings that say who starts have their values in the same order");

void profile_init(profile *player, random_stream *ids)
{
    memset(player, 0, sizeof *player);
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        player->settings[setting] = setting_definitions[setting].initial;
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        variant_data *kept = &player->variants[kind];
        kept->levels[LEVEL_OF_COMPUTER] = NF_EASY;
        kept->levels[LEVEL_OF_PRACTICE] = NF_MEDIUM;
        kept->levels[LEVEL_OF_RED] = NF_HARD;
        kept->levels[LEVEL_OF_WHITE] = NF_MEDIUM;
        for (opponent place = 0; place < OPPONENT_COUNT; place++) {
            game *first = &kept->slots[place].current;
            *first = game_new(kind, game_new_id(ids));
            first->seats[NF_FIRST].kind = rules_against[place].seats[NF_FIRST];
            first->seats[NF_SECOND].kind = rules_against[place].seats[NF_SECOND];
            profile_fill_seats(player, place, first);
        }
    }
    player->rating.latest = rating_new();
    player->progress.puzzle_rating.latest = rating_new();
}

void profile_free(profile *player)
{
    results_free(&player->results);
}

bool profile_copy(const profile *player, profile *copy)
{
    *copy = *player;
    const bool is_copied = results_copy(&player->results, &copy->results);
    if (!is_copied) {
        profile_free(copy);
    }
    return is_copied;
}

static void follow_results(const result_set *results, game *one)
{
    if (one->counted != NOT_COUNTED || game_is_untouched(one)) {
        return;
    }
    if (results_have_finished(results, one->id)) {
        one->counted = COUNTED_ELSEWHERE;
        one->mode = GAME_CASUAL;
    } else if (has_ratings(game_kind(one)) && game_lone_person(one) != NF_NOBODY &&
               results_have_rated(results, one->id)) {
        one->mode = GAME_FORFEITED;
    }
}

void profile_recount(profile *player)
{
    player->rating = results_rating(&player->results);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        player->variants[kind].record = results_record(&player->results, kind);
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            slot *place = &player->variants[kind].slots[against];
            for (uint32_t index = 0; rules_against[against].is_own && index <= place->aside_count;
                 index++) {
                follow_results(&player->results, slot_game(place, index));
            }
        }
    }
}

const variant_data *profile_variant(const profile *player)
{
    return &player->variants[player->kind];
}

const slot *profile_slot(const profile *player)
{
    return &profile_variant(player)->slots[player->opponent];
}

const game *profile_game(const profile *player)
{
    return &profile_slot(player)->current;
}

const opponent_rules *profile_rules(const profile *player)
{
    return &rules_against[player->opponent];
}

uint32_t profile_even_rating(const profile *player)
{
    const game *current = profile_game(player);
    const bool is_fixed = current->even_rating != 0 && !game_is_untouched(current);
    const uint32_t points = is_fixed ? current->even_rating : player->rating.latest.points;
    return points < nf_level_rating(NF_MASTER) ? points : nf_level_rating(NF_MASTER);
}

bool profile_suggests_next_level(const profile *player)
{
    const variant_data *kept = profile_variant(player);
    const level_streak run = kept->record.level_streak;
    return profile_rules(player)->counts == COUNTS_FOR_LEVEL && run.wins >= WINS_FOR_NEXT_LEVEL &&
           run.level == kept->levels[LEVEL_OF_COMPUTER] &&
           run.level < nf_level_strongest(player->kind);
}

static void take_chosen_colour(const profile *player, game *current)
{
    const colour yours = (colour)player->settings[SETTING_COLOUR];
    game_set_colours(current, game_lone_person(current) == NF_FIRST ? yours : other_colour(yours));
}

static void take_chosen_mode(const profile *player, game *current)
{
    const bool is_rated =
        has_ratings(game_kind(current)) && player->settings[SETTING_RATED] == SWITCHED_ON;
    if (game_is_untouched(current) && current->hint_count == 0) {
        current->mode = is_rated ? GAME_RATED : GAME_CASUAL;
    }
}

void profile_fill_seats(const profile *player, opponent against, game *current)
{
    const nf_level *chosen = player->variants[game_kind(current)].levels;
    if (against == OPPONENT_COMPUTER) {
        take_chosen_colour(player, current);
    }
    for (seat *one = current->seats; one < current->seats + SIDE_COUNT; one++) {
        one->level = one->kind == SEAT_ENGINE ? chosen[rules_against[against].levels[one->colour]]
                                              : NF_BEGINNER;
    }
}

/* Whether the two seats must change sides for the game that follows `last`. */
static bool starter_changes(const profile *player, opponent against, const game *last)
{
    const opponent_rules *rules = &rules_against[against];
    if (rules->starter == SETTING_COUNT || player->settings[rules->starter] == START_IN_TURN) {
        return rules->alternates && !game_is_untouched(last);
    }
    const seat first = last->seats[NF_FIRST];
    const bool is_usual =
        against == OPPONENT_COMPUTER ? first.kind == SEAT_PERSON : first.colour == RED;
    return is_usual != (player->settings[rules->starter] == RED_STARTS);
}

game profile_next_game(const profile *player, opponent against, const game *last,
                       random_stream *ids)
{
    game fresh = game_new(game_kind(last), game_new_id(ids));
    const nf_side first = starter_changes(player, against, last) ? NF_SECOND : NF_FIRST;
    fresh.seats[NF_FIRST] = last->seats[first];
    fresh.seats[NF_SECOND] = last->seats[other_side(first)];
    profile_fill_seats(player, against, &fresh);
    if (against == OPPONENT_COMPUTER) {
        take_chosen_mode(player, &fresh);
    } else if (is_between_people(against)) {
        profile_seat_people(player, against, &fresh);
    }
    return fresh;
}

void profile_set_opponent(profile *player, opponent chosen)
{
    player->opponent = chosen;
    if (rules_against[chosen].is_own) {
        player->own_opponent = chosen;
    }
}

void profile_set_level(profile *player, nf_game kind, level_role role, nf_level level)
{
    variant_data *kept = &player->variants[kind];
    if (kept->levels[role] != level && (role == LEVEL_OF_RED || role == LEVEL_OF_WHITE)) {
        kept->tally = (scoreline){0};
    }
    kept->levels[role] = level;
    for (opponent against = 0; against < OPPONENT_COUNT; against++) {
        game *current = &kept->slots[against].current;
        for (seat *one = current->seats; one < current->seats + SIDE_COUNT; one++) {
            if (one->kind == SEAT_ENGINE && rules_against[against].levels[one->colour] == role &&
                !(current->mode == GAME_RATED && current->counted == NOT_COUNTED &&
                  game_is_under_way(current))) {
                one->level = level;
            }
        }
    }
    if (role == LEVEL_OF_COMPUTER && level == LEVEL_EVEN) {
        player->settings[SETTING_RATED] = SWITCHED_ON;
        take_chosen_mode(player, &kept->slots[OPPONENT_COMPUTER].current);
    }
}

/* A new choice of who starts applies at once to an empty board, and otherwise to the next game. */
static void apply_starter(profile *player, nf_game kind, opponent against, random_stream *ids)
{
    slot *place = &player->variants[kind].slots[against];
    if (player->settings[rules_against[against].starter] != START_IN_TURN &&
        game_is_empty(&place->current) && starter_changes(player, against, &place->current)) {
        const game fresh = profile_next_game(player, against, &place->current, ids);
        slot_replace(place, &fresh);
    }
}

void profile_set(profile *player, setting_id setting, uint8_t value, random_stream *ids)
{
    const bool is_new = player->settings[setting] != value;
    player->settings[setting] = value;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        slot *place = &player->variants[kind].slots[OPPONENT_COMPUTER];
        for (uint32_t index = 0; setting == SETTING_COLOUR && index <= place->aside_count;
             index++) {
            take_chosen_colour(player, slot_game(place, index));
        }
        if (setting == SETTING_RATED) {
            take_chosen_mode(player, &place->current);
        }
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            if (is_new && setting == rules_against[against].starter) {
                apply_starter(player, kind, against, ids);
            }
        }
    }
}
