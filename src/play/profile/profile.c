#include "play/profile/profile.h"

#include <string.h>

enum { WINS_FOR_NEXT_LEVEL = 3 };

_Static_assert((int)FIRST_MOVE_IN_TURN == (int)START_IN_TURN &&
                   (int)FIRST_MOVE_YOU == (int)RED_STARTS,
               "the two settings that say who starts have their values in the same order");

void slot_replace(slot *place, const game *fresh)
{
    if (!game_is_untouched(&place->current)) {
        place->previous = place->current;
        place->has_previous = true;
    }
    place->current = *fresh;
}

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
            *first = game_new(kind, random_next(ids));
            first->seats[NF_FIRST].kind = rules_against[place].seats[NF_FIRST];
            first->seats[NF_SECOND].kind = rules_against[place].seats[NF_SECOND];
            profile_fill_seats(player, place, first);
        }
    }
    player->rating.latest = rating_new();
    player->progress.puzzle_rating.latest = rating_new();
    ledger_begin_series(&player->counted, random_next(ids));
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
    const bool is_fixed = current->stake.even_rating != 0 && !game_is_untouched(current);
    const uint32_t points = is_fixed ? current->stake.even_rating : player->rating.latest.points;
    return points < nf_level_rating(NF_MASTER) ? points : nf_level_rating(NF_MASTER);
}

void profile_note_counted(profile *player, uint64_t id)
{
    uint64_t kept[GAME_COUNT * OPPONENT_COUNT * 2];
    size_t count = 0;
    for (size_t board = 0; board < (size_t)GAME_COUNT * OPPONENT_COUNT; board++) {
        const slot *place = &player->variants[board % GAME_COUNT].slots[board / GAME_COUNT];
        kept[count++] = place->current.id;
        if (place->has_previous) {
            kept[count++] = place->previous.id;
        }
    }
    ledger_add(&player->counted, id, kept, count);
}

bool profile_suggests_next_level(const profile *player)
{
    const variant_data *kept = profile_variant(player);
    const level_streak run = kept->record.level_streak;
    return profile_rules(player)->counts == COUNTS_FOR_LEVEL && run.wins >= WINS_FOR_NEXT_LEVEL &&
           run.level == kept->levels[LEVEL_OF_COMPUTER] &&
           run.level < nf_level_strongest(player->kind);
}

void profile_fill_seats(const profile *player, opponent against, game *current)
{
    const nf_level *chosen = player->variants[game_kind(current)].levels;
    if (against == OPPONENT_COMPUTER) {
        const colour yours = (colour)player->settings[SETTING_COLOUR];
        game_set_colours(current,
                         game_lone_person(current) == NF_FIRST ? yours : other_colour(yours));
    }
    for (seat *one = current->seats; one < current->seats + SIDE_COUNT; one++) {
        one->level = one->kind == SEAT_ENGINE ? chosen[rules_against[against].levels[one->colour]]
                                              : NF_BEGINNER;
    }
}

static void refill_seats(profile *player, nf_game kind, opponent against)
{
    slot *place = &player->variants[kind].slots[against];
    profile_fill_seats(player, against, &place->current);
    if (place->has_previous) {
        profile_fill_seats(player, against, &place->previous);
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
    game fresh = game_new(game_kind(last), random_next(ids));
    const nf_side first = starter_changes(player, against, last) ? NF_SECOND : NF_FIRST;
    fresh.seats[NF_FIRST] = last->seats[first];
    fresh.seats[NF_SECOND] = last->seats[other_side(first)];
    profile_fill_seats(player, against, &fresh);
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
        refill_seats(player, kind, against);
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
    if (player->settings[setting] == value) {
        return;
    }
    player->settings[setting] = value;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            if (setting == rules_against[against].starter) {
                apply_starter(player, kind, against, ids);
            }
            refill_seats(player, kind, against);
        }
    }
}
