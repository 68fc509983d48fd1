#include "store/save/games.h"

#include "base/common.h"
#include "store/save/people.h"
#include "store/save/values.h"
#include "store/upgrade.h"
#include "store/validation.h"

static const char *const COUNTED_NAMES[] = {
    [NOT_COUNTED] = "no",
    [COUNTED_WON] = "won",
    [COUNTED_DRAWN] = "drawn",
    [COUNTED_LOST] = "lost",
    [COUNTED_ELSEWHERE] = "elsewhere",
};

static const char *const SEAT_NAMES[SEAT_KIND_COUNT] = {
    [SEAT_PERSON] = "person", [SEAT_ENGINE] = "engine", [SEAT_GUEST] = "guest"};
static const char *const MODE_NAMES[] = {
    [GAME_CASUAL] = "no", [GAME_RATED] = "yes", [GAME_FORFEITED] = "forfeited"};

static void walk_counting(field *object, game *current, nf_game kind)
{
    /* Null says "none yet", which only Master's own moves could be mistaken for. */
    if (!field_is_null(object, "lowest_level", current->lowest_level == NF_MASTER)) {
        current->lowest_level = value_level(object, "lowest_level", current->lowest_level, kind);
    }
    current->counted = (counted_as)field_choice(object, "counted", current->counted, COUNTED_NAMES,
                                                COUNT_OF(COUNTED_NAMES));
    current->reopened = field_flag(object, "reopened", current->reopened);
    current->in_history = field_flag(object, "in_history", current->in_history);
    field hinted = field_list(object, "hinted", current->hint_count, HINTS_REMEMBERED);
    current->hint_count = (uint8_t)hinted.count;
    for (uint32_t *hash = current->hinted; hash < current->hinted + hinted.count; hash++) {
        *hash = (uint32_t)field_number(&hinted, NULL, *hash, 0, UINT32_MAX);
    }
}

static void walk_even_rating(field *object, game *current, const char *change_key)
{
    current->even_rating =
        (uint32_t)field_number(object, "even_rating", current->even_rating, 0, HIGHEST_RATING);
    current->rating_change = (int32_t)field_number(object, change_key, current->rating_change,
                                                   -HIGHEST_RATING, HIGHEST_RATING);
}

static void read_old_game(field *object, const profile *player, opponent against, game *current)
{
    static const char *const reasons[OLD_UNRATED_REASONS] = {"hint",   "undo",         "guard",
                                                             "review", "level_change", "again"};
    const nf_game kind = game_kind(current);
    old_game old = {.starter = value_colour(object, "starter", RED)};
    old.computer = value_side(object, "computer", NF_NOBODY);
    if (against == OPPONENT_COMPUTER && field_version(object) == 2) {
        field stake = field_object(object, "stake");
        field unrated = field_list(&stake, "unrated", 0, OLD_UNRATED_REASONS);
        for (uint32_t index = 0; index < unrated.count; index++) {
            field_choice(&unrated, NULL, 0, reasons, OLD_UNRATED_REASONS);
        }
        old.was_rated = unrated.count == 0;
        old.last_level = value_level(&stake, "level", NF_BEGINNER, kind);
        if (has_ratings(kind)) {
            walk_even_rating(&stake, current, "change");
        }
        field_finish(&stake);
    }
    upgrade_game(player, against, &old, current);
}

static void walk_seat(field object, seat *one, nf_game kind)
{
    one->colour = value_colour(&object, "colour", one->colour);
    one->kind = (seat_kind)field_choice(&object, "kind", one->kind, SEAT_NAMES, SEAT_KIND_COUNT);
    if (one->kind == SEAT_ENGINE) {
        one->level = value_level(&object, "level", one->level, kind);
    }
    walk_name(&object, "name", &one->name);
    field_finish(&object);
}

static void walk_game(field object, const profile *player, nf_game kind, opponent against,
                      game *current)
{
    if (!object.writing) {
        *current = game_new(kind, 0);
    }
    current->id = value_id(&object, "id", current->id);
    current->start = value_position(&object, "start", current->start, kind);
    current->length = value_moves(&object, "moves", current->moves, current->length, kind);
    current->shown = (uint8_t)field_number(&object, "shown", current->shown, 0, NF_MAX_MOVES);
    if (field_version(&object) >= 2) {
        current->resigned = value_side(&object, "resigned", current->resigned);
        current->resignation_undone =
            field_flag(&object, "resignation_undone", current->resignation_undone);
    }
    walk_counting(&object, current, kind);
    if (field_version(&object) < 3) {
        read_old_game(&object, player, against, current);
    } else {
        field seats = field_list(&object, "seats", SIDE_COUNT, SIDE_COUNT);
        walk_seat(field_object(&seats, NULL), &current->seats[NF_FIRST], kind);
        walk_seat(field_object(&seats, NULL), &current->seats[NF_SECOND], kind);
        walk_clock(&object, &current->clock);
        current->revision =
            (uint32_t)field_number(&object, "revision", current->revision, 0, FIGURE_LIMIT);
        current->just_arrived = field_flag(&object, "just_arrived", current->just_arrived);
        current->mode = (rating_mode)field_choice(&object, "rated", current->mode, MODE_NAMES,
                                                  COUNT_OF(MODE_NAMES));
        walk_even_rating(&object, current, "rating_change");
    }
    field_finish(&object);
    const char *fault = invalid_game_field(current, kind, against);
    field_require(&object, fault, fault == NULL);
}

static void walk_slot(field object, profile *player, nf_game kind, opponent against)
{
    slot *place = &player->variants[kind].slots[against];
    walk_game(field_object(&object, "current"), player, kind, against, &place->current);
    if (field_version(&object) >= 3) {
        field aside = field_list(&object, "set_aside", place->aside_count, MOST_SET_ASIDE);
        place->aside_count = (uint8_t)aside.count;
        for (uint32_t index = 0; index < aside.count; index++) {
            walk_game(field_object(&aside, NULL), player, kind, against, &place->aside[index]);
        }
        place->earlier_count =
            (uint8_t)field_number(&object, "earlier", place->earlier_count, 0, aside.count);
    } else if (!field_is_null(&object, "previous", place->aside_count == 0)) {
        place->aside_count = place->earlier_count = 1;
        walk_game(field_object(&object, "previous"), player, kind, against, place->aside);
    }
    field_finish(&object);
}

void walk_games(field games, profile *player, nf_game kind)
{
    const opponent end = field_version(&games) < 3 ? OPPONENT_GUEST : OPPONENT_COUNT;
    for (opponent against = OPPONENT_COMPUTER; against < end; against++) {
        walk_slot(field_object(&games, rules_against[against].name), player, kind, against);
    }
    field_finish(&games);
}
