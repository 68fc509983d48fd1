#include "play/profile/profile.h"

#include "play/profile/turns.h"

#include <string.h>

enum { WINS_FOR_NEXT_LEVEL = 3 };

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
        for (size_t place = 0; place < OPPONENT_COUNT; place++) {
            game *first = &kept->slots[place].current;
            *first = game_new(kind, random_next(ids));
            first->computer = rules_against[place].engines == ONE_ENGINE ? NF_SECOND : NF_NOBODY;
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

seat profile_seat(const profile *player, nf_side side)
{
    const opponent_rules *row = profile_rules(player);
    const game *current = profile_game(player);
    colour shade = colour_of_side(current->starter, side);
    if (row->engines == ONE_ENGINE) {
        const colour yours = (colour)player->settings[SETTING_COLOUR];
        shade = side == current->computer ? other_colour(yours) : yours;
    }
    const nf_level level = profile_variant(player)->levels[row->levels[shade]];
    return (seat){shade, row->engines == TWO_ENGINES || side == current->computer, level,
                  level_rating(level, profile_even_rating(player))};
}

seat profile_seat_to_move(const profile *player)
{
    const game *current = profile_game(player);
    return profile_seat(player, game_mover_at(current, current->shown));
}

nf_side profile_side_of(const profile *player, colour one)
{
    return profile_seat(player, NF_FIRST).colour == one ? NF_FIRST : NF_SECOND;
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
}

void profile_set(profile *player, setting_id setting, uint8_t value, random_stream *ids)
{
    if (player->settings[setting] == value) {
        return;
    }
    player->settings[setting] = value;
    for (opponent against = 0; against < OPPONENT_COUNT; against++) {
        if (rules_against[against].starter == setting) {
            turns_apply_starter(player, against, ids);
        }
    }
}

void profile_reset_record(profile *player)
{
    player->variants[player->kind].record = (record){0};
}
