#include "play/profile/turns.h"

#include "play/profile/rated.h"

_Static_assert((int)FIRST_MOVE_IN_TURN == (int)START_IN_TURN, "both settings take turns alike");

static slot *slot_on_show(profile *player)
{
    return &player->variants[player->kind].slots[player->opponent];
}

static void count_ending(profile *player, game *ended)
{
    const nf_result result = game_result(ended);
    variant_data *kept = &player->variants[player->kind];
    const counted_as for_red = outcome_for(profile_side_of(player, RED), result);
    const counts_in counts = profile_rules(player)->counts;
    if (counts == COUNTS_IN_TALLY) {
        ended->counted = for_red;
        scoreline_add(&kept->tally, for_red);
    } else if (ledger_knows(&player->counted, ended->id)) {
        ended->counted = COUNTED_ELSEWHERE;
    } else if (counts == COUNTS_BETWEEN_FRIENDS) {
        ended->counted = for_red;
        scoreline_add(&kept->record.friends, for_red);
        profile_note_counted(player, ended->id);
    } else {
        ended->counted = outcome_for(other_side(ended->computer), result);
        record_add(&kept->record, ended->lowest_level, ended->counted);
        rated_count(player, ended);
        if (game_resigner(ended) == NF_NOBODY || ended->shown >= MOVES_TO_COMMIT) {
            recent_add(&kept->recent, ended);
        }
        profile_note_counted(player, ended->id);
    }
}

nf_level turns_counting_level(const profile *player)
{
    const game *current = profile_game(player);
    return current->counted != NOT_COUNTED
               ? current->lowest_level
               : level_lower(current->lowest_level, profile_seat(player, current->computer).level,
                             profile_even_rating(player));
}

nf_status turns_play(profile *player, nf_move move)
{
    slot *place = slot_on_show(player);
    game *current = &place->current;
    const nf_side mover = game_mover_at(current, current->shown);
    const bool was_untouched = game_is_untouched(current);
    const nf_position position = game_position(current);
    const nf_status status =
        game_is_over(current) ? NF_GAME_OVER : nf_position_check(&position, move);
    if (status != NF_OK) {
        return status;
    }
    if (profile_rules(player)->counts == COUNTS_FOR_LEVEL) {
        rated_before_move(player, current);
    }
    game_play(current, move);
    if (profile_rules(player)->counts == COUNTS_NOWHERE) {
        return NF_OK;
    }
    if (mover != current->computer) {
        place->has_previous = false;
    }
    /* Only now, so that a board that is dealt and never played leaves no gap in the ledger. */
    if (was_untouched && !game_is_untouched(current) && profile_rules(player)->is_kept) {
        current->id = ledger_issue(&player->counted, current->id);
    }
    if (current->counted != NOT_COUNTED) {
        return NF_OK;
    }
    if (mover == current->computer) {
        current->lowest_level = turns_counting_level(player);
    }
    if (game_is_over(current)) {
        count_ending(player, current);
    }
    return NF_OK;
}

bool turns_can_resign(const profile *player)
{
    const game *current = profile_game(player);
    return profile_rules(player)->engines != TWO_ENGINES && current->shown >= 2 &&
           !game_is_over(current);
}

void turns_resign(profile *player)
{
    game *current = &slot_on_show(player)->current;
    if (!turns_can_resign(player)) {
        return;
    }
    game_resign(current, current->computer == NF_NOBODY ? game_mover_at(current, current->shown)
                                                        : other_side(current->computer));
    if (current->counted == NOT_COUNTED && profile_rules(player)->counts != COUNTS_NOWHERE) {
        count_ending(player, current);
    }
}

void turns_note_help(profile *player, unrated_set help)
{
    game *current = &slot_on_show(player)->current;
    if (profile_rules(player)->counts == COUNTS_FOR_LEVEL && current->counted == NOT_COUNTED) {
        current->stake.unrated |= help;
    }
}

void turns_count_hint(profile *player)
{
    turns_note_help(player, UNRATED_HINT);
    variant_data *kept = &player->variants[player->kind];
    game *current = &slot_on_show(player)->current;
    if (profile_rules(player)->counts == COUNTS_FOR_LEVEL && current->counted == NOT_COUNTED &&
        !ledger_knows(&player->counted, current->id) && game_note_hint(current)) {
        figure_raise(&kept->record.levels[kept->levels[LEVEL_OF_COMPUTER]].hints);
    }
}

static bool undo_brings_back_previous(const slot *place)
{
    return place->has_previous && game_is_untouched(&place->current);
}

bool turns_can_undo(const profile *player)
{
    const slot *place = profile_slot(player);
    return undo_brings_back_previous(place) || game_resigner(&place->current) != NF_NOBODY ||
           game_undo_point(&place->current) != place->current.shown;
}

bool turns_can_redo(const profile *player)
{
    const game *current = profile_game(player);
    return current->shown < current->length || current->resignation_undone;
}

void turns_undo(profile *player)
{
    slot *place = slot_on_show(player);
    if (undo_brings_back_previous(place)) {
        place->current = place->previous;
        place->has_previous = false;
    } else if (game_resigner(&place->current) != NF_NOBODY) {
        place->current.resignation_undone = true;
        place->current.reopened = place->current.counted != NOT_COUNTED;
    } else if (turns_can_undo(player)) {
        turns_note_help(player, UNRATED_UNDO);
        game_go_to(&place->current, game_undo_point(&place->current));
    }
}

void turns_redo(profile *player)
{
    game *current = &slot_on_show(player)->current;
    current->resignation_undone &= current->shown < current->length;
    game_go_to(current, game_redo_point(current));
}

/* `fresh` comes with the last game's starter, which stands unless `swap` or a setting says so. */
static void choose_starter(const profile *player, opponent against, bool swap, game *fresh)
{
    const opponent_rules *row = &rules_against[against];
    const bool alone = row->engines == ONE_ENGINE;
    const uint8_t choice =
        row->starter == SETTING_COUNT ? START_IN_TURN : player->settings[row->starter];
    if (choice != START_IN_TURN) {
        swap = alone ? (fresh->computer == NF_FIRST) != (choice == FIRST_MOVE_COMPUTER)
                     : (fresh->starter == WHITE) != (choice == WHITE_STARTS);
    } else {
        swap = swap && row->alternates;
    }
    if (swap && alone) {
        fresh->computer = other_side(fresh->computer);
    } else if (swap) {
        fresh->starter = other_colour(fresh->starter);
    }
}

static game successor(const game *last, random_stream *ids)
{
    game fresh = game_new(nf_position_game(&last->start), random_next(ids));
    fresh.starter = last->starter;
    fresh.computer = last->computer;
    return fresh;
}

bool turns_can_start_anew(const profile *player)
{
    return profile_game(player)->length > 0 || !game_is_untouched(profile_game(player));
}

void turns_start_anew(profile *player, random_stream *ids)
{
    slot *place = slot_on_show(player);
    game fresh = successor(&place->current, ids);
    choose_starter(player, player->opponent, !game_is_untouched(&place->current), &fresh);
    if (profile_rules(player)->is_kept) {
        slot_replace(place, &fresh);
    } else {
        place->current = fresh;
    }
}

void turns_apply_starter(profile *player, opponent against, random_stream *ids)
{
    for (size_t kind = 0; kind < GAME_COUNT; kind++) {
        slot *place = &player->variants[kind].slots[against];
        game fresh = successor(&place->current, ids);
        choose_starter(player, against, false, &fresh);
        if (game_is_empty(&place->current) && (fresh.starter != place->current.starter ||
                                               fresh.computer != place->current.computer)) {
            slot_replace(place, &fresh);
        }
    }
}
