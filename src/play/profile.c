#include "play/profile.h"

#include "play/turns.h"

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
        shelf *kept = &player->shelves[kind];
        kept->levels[LEVEL_OF_COMPUTER] = NF_EASY;
        kept->levels[LEVEL_OF_PRACTICE] = NF_MEDIUM;
        kept->levels[LEVEL_OF_RED] = NF_HARD;
        kept->levels[LEVEL_OF_WHITE] = NF_MEDIUM;
        for (size_t place = 0; place < OPPONENT_COUNT; place++) {
            kept->slots[place].current = game_new(kind, random_next(ids));
        }
        kept->slots[OPPONENT_COMPUTER].current.computer = NF_SECOND;
    }
}

const shelf *profile_shelf(const profile *player)
{
    return &player->shelves[player->kind];
}

const slot *profile_slot(const profile *player)
{
    return &profile_shelf(player)->slots[player->opponent];
}

const game *profile_game(const profile *player)
{
    return &profile_slot(player)->current;
}

colour profile_colour_of(const profile *player, nf_side side)
{
    const game *current = profile_game(player);
    if (player->opponent == OPPONENT_COMPUTER) {
        const colour yours = (colour)player->settings[SETTING_COLOUR];
        return side == current->computer ? other_colour(yours) : yours;
    }
    return side == NF_FIRST ? current->starter : other_colour(current->starter);
}

nf_side profile_side_of(const profile *player, colour one)
{
    return profile_colour_of(player, NF_FIRST) == one ? NF_FIRST : NF_SECOND;
}

bool profile_is_computer(const profile *player, nf_side side)
{
    return player->opponent == OPPONENT_WATCH || side == profile_game(player)->computer;
}

nf_level profile_level_of(const profile *player, nf_side side)
{
    const nf_level *levels = profile_shelf(player)->levels;
    if (player->opponent == OPPONENT_WATCH) {
        return levels[profile_colour_of(player, side) == RED ? LEVEL_OF_RED : LEVEL_OF_WHITE];
    }
    return levels[player->opponent == OPPONENT_PRACTICE ? LEVEL_OF_PRACTICE : LEVEL_OF_COMPUTER];
}

bool profile_suggests_next_level(const profile *player)
{
    const shelf *kept = profile_shelf(player);
    const level_streak run = kept->record.level_streak;
    return player->opponent == OPPONENT_COMPUTER && run.wins >= WINS_FOR_NEXT_LEVEL &&
           run.level == kept->levels[LEVEL_OF_COMPUTER] &&
           run.level < nf_level_strongest(player->kind);
}

void profile_set_opponent(profile *player, opponent chosen)
{
    player->opponent = chosen;
    if (chosen == OPPONENT_COMPUTER || chosen == OPPONENT_FRIEND) {
        player->own_opponent = chosen;
    }
}

void profile_set_level(profile *player, nf_game kind, level_role role, nf_level level)
{
    shelf *kept = &player->shelves[kind];
    if (kept->levels[role] != level && (role == LEVEL_OF_RED || role == LEVEL_OF_WHITE)) {
        kept->tally = (score){0};
    }
    kept->levels[role] = level;
}

void profile_set(profile *player, setting_id setting, uint8_t value, random_stream *ids)
{
    if (player->settings[setting] == value) {
        return;
    }
    player->settings[setting] = value;
    if (setting == SETTING_FIRST_MOVE) {
        turns_apply_starter(player, OPPONENT_COMPUTER, ids);
    } else if (setting == SETTING_FRIEND_STARTER) {
        turns_apply_starter(player, OPPONENT_FRIEND, ids);
    }
}

void profile_reset_record(profile *player)
{
    player->shelves[player->kind].record = (record){0};
}

const char *opponent_name(opponent one)
{
    static const char *const names[OPPONENT_COUNT] = {"computer", "friend", "watch", "practice"};
    return names[one];
}
