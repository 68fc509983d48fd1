/* Each walk_ function both reads and writes its part: see field.h. docs/formats.md has the whole.
 */
#include "store/save/save.h"

#include "base/common.h"
#include "store/save/exercises.h"
#include "store/save/ratings.h"
#include "store/save/recent.h"
#include "store/save/values.h"
#include "store/validation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    SAVE_VERSION = 2,
    WINDOW_LIMIT = 1000000, /* beyond any desktop, and far from overflow */
};

_Static_assert((int)SETTING_COUNT <= FIELD_MOST_MEMBERS, "the settings fit in one object");

static const char *const COUNTED_NAMES[] = {
    [NOT_COUNTED] = "no",
    [COUNTED_WON] = "won",
    [COUNTED_DRAWN] = "drawn",
    [COUNTED_LOST] = "lost",
    [COUNTED_ELSEWHERE] = "elsewhere",
};

static const char *const ROLE_NAMES[LEVEL_ROLE_COUNT] = {
    [LEVEL_OF_COMPUTER] = "computer",
    [LEVEL_OF_PRACTICE] = "practice",
    [LEVEL_OF_RED] = "watch_red",
    [LEVEL_OF_WHITE] = "watch_white",
};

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

static void walk_game(field object, game *current, nf_game kind, opponent against)
{
    if (!object.writing) {
        *current = game_new(kind, 0);
    }
    current->id = value_id(&object, "id", current->id);
    current->start = value_position(&object, "start", current->start, kind);
    const colour starter = value_colour(
        &object, "starter", against == OPPONENT_COMPUTER ? RED : game_colour(current, NF_FIRST));
    seat_as_in_old_formats(current, against, starter,
                           value_side(&object, "computer", computer_as_in_old_formats(current)));
    current->length = value_moves(&object, "moves", current->moves, current->length, kind);
    current->shown = (uint8_t)field_number(&object, "shown", current->shown, 0, NF_MAX_MOVES);
    if (field_has(&object, "resigned")) {
        current->resigned = value_side(&object, "resigned", current->resigned);
        current->resignation_undone =
            field_flag(&object, "resignation_undone", current->resignation_undone);
    }
    walk_counting(&object, current, kind);
    if (rules_against[against].counts == COUNTS_FOR_LEVEL) {
        walk_stake(&object, current, kind);
    }
    field_finish(&object);
    const char *fault = invalid_game_field(current, kind, against);
    field_require(&object, fault, fault == NULL);
}

static void walk_slots(field games, profile *player, nf_game kind)
{
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        slot *place = &player->variants[kind].slots[against];
        field object = field_object(&games, rules_against[against].name);
        walk_game(field_object(&object, "current"), &place->current, kind, against);
        profile_fill_seats(player, against, &place->current);
        place->has_previous = !field_is_null(&object, "previous", !place->has_previous);
        if (place->has_previous) {
            walk_game(field_object(&object, "previous"), &place->previous, kind, against);
            profile_fill_seats(player, against, &place->previous);
        }
        field_finish(&object);
    }
    field_finish(&games);
}

static void walk_figure(field *object, const char *key, uint32_t *figure)
{
    *figure = (uint32_t)field_number(object, key, *figure, 0, FIGURE_LIMIT);
}

static void walk_score_by_colour(field object, scoreline *figures)
{
    walk_figure(&object, "red", &figures->won);
    walk_figure(&object, "drawn", &figures->drawn);
    walk_figure(&object, "white", &figures->lost);
    field_finish(&object);
}

static void walk_streaks(field *object, record *figures, nf_game kind)
{
    walk_figure(object, "streak", &figures->streak);
    walk_figure(object, "best_streak", &figures->best_streak);
    field_require(object, "streak", figures->streak <= figures->best_streak);
    field run = field_object(object, "level_streak");
    figures->level_streak.level = value_level(&run, "level", figures->level_streak.level, kind);
    walk_figure(&run, "wins", &figures->level_streak.wins);
    field_require(&run, "wins", figures->level_streak.wins <= figures->streak);
    field_finish(&run);
}

static void walk_figures(field *parent, variant_data *kept, nf_game kind)
{
    walk_streaks(parent, &kept->record, kind);
    field levels = field_object(parent, "record");
    const nf_level last = last_recorded(kind, field_version(parent));
    for (nf_level level = NF_BEGINNER; level <= last; level++) {
        scoreline *figures = &kept->record.levels[level];
        field object = field_object(&levels, level_key(level));
        walk_figure(&object, "won", &figures->won);
        walk_figure(&object, "drawn", &figures->drawn);
        walk_figure(&object, "lost", &figures->lost);
        walk_figure(&object, "hints", &figures->hints);
        field_finish(&object);
    }
    field_finish(&levels);
    walk_score_by_colour(field_object(parent, "friend_score"), &kept->record.friends);
    walk_score_by_colour(field_object(parent, "watch_tally"), &kept->tally);
}

static void walk_levels(field object, variant_data *kept, nf_game kind)
{
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        kept->levels[role] = value_level(&object, ROLE_NAMES[role], kept->levels[role], kind);
    }
    field_finish(&object);
}

static uint8_t walk_setting(field *object, const setting_definition *definition, uint8_t chosen)
{
    if (!field_has(object, definition->name)) {
        return definition->initial;
    }
    const char *text = field_text(object, definition->name, definition->values[chosen]);
    for (uint8_t value = 0; value < definition->value_count; value++) {
        if (strcmp(text, definition->values[value]) == 0) {
            return value;
        }
    }
    field_require(object, definition->name, definition->may_grow);
    return definition->initial;
}

static void walk_choices(field *root, profile *player)
{
    player->kind = value_game(root, "game", player->kind);
    player->opponent = value_opponent(root, "opponent", player->opponent);
    player->watch_paused = field_flag(root, "watch_paused", player->watch_paused);
    field object = field_object(root, "settings");
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        player->settings[setting] =
            walk_setting(&object, &setting_definitions[setting], player->settings[setting]);
    }
    field_finish(&object);
}

static void walk_measure(field *object, const char *key, int32_t *measure, int32_t low)
{
    *measure =
        (int32_t)field_number(object, key, clamp(*measure, low, WINDOW_LIMIT), low, WINDOW_LIMIT);
}

static void walk_window(field object, window_place *window)
{
    walk_measure(&object, "x", &window->x, -WINDOW_LIMIT);
    walk_measure(&object, "y", &window->y, -WINDOW_LIMIT);
    walk_measure(&object, "width", &window->width, 0);
    walk_measure(&object, "height", &window->height, 0);
    window->maximised = field_flag(&object, "maximised", window->maximised);
    window->full_screen = field_flag(&object, "full_screen", window->full_screen);
    field_finish(&object);
}

static uint64_t walk_day(field *object, const char *key, uint64_t day)
{
    return value_day(object, key, (uint32_t)day);
}

static uint64_t walk_game_number(field *object, const char *key, uint64_t number)
{
    return (uint64_t)field_number(object, key, (int64_t)number, 0, LEDGER_LAST_NUMBER);
}

static void walk_intervals(field *parent, const char *key, interval_set *set, uint32_t most,
                           uint64_t (*walk_end)(field *object, const char *key, uint64_t end))
{
    field list = field_list(parent, key, (uint32_t)set->count, most);
    set->count = list.count;
    for (interval *one = set->at; one < set->at + list.count; one++) {
        field object = field_object(&list, NULL);
        one->first = walk_end(&object, "first", one->first);
        one->last = walk_end(&object, "last", one->last);
        field_require(&object, "first", one == set->at || one[-1].last + 1 < one->first);
        field_require(&object, "last", one->first <= one->last);
        field_finish(&object);
    }
}

/* One run of daily puzzles, or none, as the status and version 1 of the save have it. */
static void walk_one_run(field *object, interval_set *runs)
{
    interval *run = runs->at;
    runs->count = !field_is_null(object, "last_daily", runs->count == 0);
    const int64_t least = (int64_t)runs->count;
    const int64_t length = least * (int64_t)interval_length(*run);
    run->last = runs->count > 0 ? walk_day(object, "last_daily", run->last) : 0;
    const int64_t days =
        field_number(object, "daily_streak", length, least, (int64_t)run->last + least);
    run->first = run->last + 1 - (uint64_t)days;
}

static void walk_progress(field object, player_progress *learnt, bool has_runs)
{
    learnt->lesson_offered = field_flag(&object, "lesson_offered", learnt->lesson_offered);
    if (has_runs) {
        walk_intervals(&object, "daily_runs", &learnt->daily, MOST_DAILY_RUNS, walk_day);
    } else {
        walk_one_run(&object, &learnt->daily);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        walk_game_progress(field_object(&object, nf_game_name(kind)), learnt, kind);
    }
    field_finish(&object);
}

static void walk_ledger(field object, ledger *counted)
{
    walk_intervals(&object, "counted", &counted->numbers, LEDGER_INTERVALS, walk_game_number);
    counted->next_number = walk_game_number(&object, "next", counted->next_number);
    counted->home = value_id(&object, "home", counted->home);
    field_finish(&object);
}

static void walk_old_ids(field *root, ledger *counted)
{
    field list = field_list(root, "counted_ids", counted->old_count, LEDGER_OLD_IDS);
    counted->old_count = list.count;
    for (uint32_t index = 0; index < list.count; index++) {
        counted->old_ids[index] = value_id(&list, NULL, counted->old_ids[index]);
        field_require(&list, NULL, old_id_is_valid(counted, index));
    }
}

static void walk_save(field *root, void *subject)
{
    profile *player = subject;
    const int64_t version = field_number(root, "version", SAVE_VERSION, 1, SAVE_VERSION);
    walk_choices(root, player);
    player->own_opponent = value_opponent(root, "own_opponent", player->own_opponent);
    field_require(root, "own_opponent", rules_against[player->own_opponent].is_own);
    walk_window(field_object(root, "window"), &player->window);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        field object = field_object(root, nf_game_name(kind));
        walk_levels(field_object(&object, "levels"), &player->variants[kind], kind);
        walk_figures(&object, &player->variants[kind], kind);
        walk_slots(field_object(&object, "games"), player, kind);
        walk_recent(&object, &player->variants[kind].recent, kind);
        field_finish(&object);
    }
    walk_progress(field_object(root, "progress"), &player->progress, version >= 2);
    if (version >= 2) {
        walk_ledger(field_object(root, "game_numbers"), &player->counted);
    }
    walk_old_ids(root, &player->counted);
    walk_rating_history(root, &player->rating);
    field_finish(root);
}

/* This one is only ever written. */
static void walk_status(field *root, void *subject)
{
    profile *player = subject;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        variant_data *kept = &player->variants[kind];
        field object = field_object(root, nf_game_name(kind));
        for (size_t against = 0; against < OPPONENT_COUNT; against++) {
            game *current = &kept->slots[against].current;
            char key[64] = "moves";
            if (against != OPPONENT_COMPUTER) {
                (void)snprintf(key, sizeof key, "%s_moves", rules_against[against].name);
            }
            value_moves(&object, key, current->moves, current->shown, kind);
        }
        walk_figures(&object, kept, kind);
        walk_levels(field_object(&object, "levels"), kept, kind);
        if (has_ratings(kind)) {
            write_ratings(&object, player->rating.latest);
            field_number(&object, "puzzle_rating", player->progress.puzzle_rating.latest.points, 0,
                         HIGHEST_RATING);
        }
    }
    walk_choices(root, player);
    walk_progress(field_object(root, "progress"), &player->progress, false);
}

char *save_write(const profile *player)
{
    profile walked = *player;
    return field_write(walk_save, &walked, INDENTED);
}

bool save_is_same(const profile *one, const profile *other)
{
    char *texts[] = {save_write(one), save_write(other)};
    const bool same = texts[0] != NULL && texts[1] != NULL && strcmp(texts[0], texts[1]) == 0;
    free(texts[0]);
    free(texts[1]);
    return same;
}

char *save_write_status(const profile *player, uint32_t today)
{
    profile walked = *player;
    const interval *run = progress_daily_run(&player->progress, today);
    if (run != NULL) {
        walked.progress.daily.at[0] = *run;
    }
    return field_write(walk_status, &walked, INDENTED);
}

store_error save_read(const void *bytes, size_t length, profile *player)
{
    if (length > STORE_LIMIT) {
        return store_error_of(STORE_TOO_LARGE);
    }
    store_error error = store_error_of(STORE_OK);
    field root = {.value = field_parse(bytes, length, &error), .error = &error};
    profile loaded;
    profile_init(&loaded, &(random_stream){0});
    /* Nothing else is asked of a newer save, whose shape may be anything. */
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root.value, "version")) >
        SAVE_VERSION) {
        error = store_error_of(STORE_SAVE_NEWER);
    } else {
        walk_save(&root, &loaded);
    }
    cJSON_Delete(root.value);
    if (error.status == STORE_OK) {
        *player = loaded;
    }
    return error;
}
