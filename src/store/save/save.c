/* Each walk_ function both reads and writes its part: see field.h. docs/formats.md describes the
 * format. */
#include "store/save/save.h"

#include "base/common.h"
#include "base/hash.h"
#include "store/code/results.h"
#include "store/save/exercises.h"
#include "store/save/games.h"
#include "store/save/people.h"
#include "store/save/recent.h"
#include "store/save/totals.h"
#include "store/save/values.h"
#include "store/upgrade.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WINDOW_LIMIT = 1000000 }; /* beyond any desktop, and far from overflow */

_Static_assert((int)SETTING_COUNT <= FIELD_MOST_MEMBERS, "the settings fit in one object");

static const char *const ROLE_NAMES[LEVEL_ROLE_COUNT] = {
    [LEVEL_OF_COMPUTER] = "computer",
    [LEVEL_OF_PRACTICE] = "practice",
    [LEVEL_OF_RED] = "watch_red",
    [LEVEL_OF_WHITE] = "watch_white",
};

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

typedef enum daily_form { AS_ONE_RUN, AS_ALL_RUNS } daily_form;

static void walk_progress(field object, player_progress *learnt, daily_form form)
{
    learnt->lesson_offered = field_flag(&object, "lesson_offered", learnt->lesson_offered);
    if (form == AS_ALL_RUNS) {
        walk_intervals(&object, "daily_runs", &learnt->daily, MOST_DAILY_RUNS, walk_day);
    } else {
        walk_one_run(&object, &learnt->daily);
    }
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        walk_game_progress(field_object(&object, nf_game_name(kind)), learnt, kind);
    }
    field_finish(&object);
}

static void require_memory(field *root, bool is_there)
{
    if (!is_there && root->error->status == STORE_OK) {
        *root->error = store_system_error(ENOMEM);
    }
}

static void walk_balances(field *root, result_set *results)
{
    field list = field_list(root, "balances", (uint32_t)results->balance_count, BALANCE_PARTS);
    for (uint32_t index = 0; index < list.count; index++) {
        balance totals = root->writing ? results->balances[index] : (balance){0};
        field object = field_object(&list, NULL);
        for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
            field figures = field_object(&object, nf_game_name(kind));
            walk_record(&figures, &totals.records[kind], kind);
            field_finish(&figures);
        }
        walk_counted_games(&object, &totals);
        field_finish(&object);
        require_memory(root, root->writing || results_add_balance(results, &totals));
    }
}

/* The results that are not archived are packed as in a code, and written in hexadecimal. Nobody can
 * see a slip in those digits or in the archive's mark, so a checksum covers both. */
static void walk_packed_results(field *root, result_set *results, archive_mark *archived)
{
    field mark = field_object(root, "archived_results");
    archived->count =
        (size_t)field_number(&mark, "count", (int64_t)archived->count, 0, FIGURE_LIMIT);
    archived->hash = value_id(&mark, "hash", archived->hash);
    field_finish(&mark);
    size_t length = 0;
    uint8_t *packed =
        root->writing ? results_pack(results, archived->count, results->count, &length) : NULL;
    require_memory(root, !root->writing || packed != NULL);
    value_bytes(root, "results", &packed, &length);
    if (field_has(root, "results_checksum")) {
        const uint64_t sum =
            hash_bytes(HASH_START + archived->hash + archived->count, packed, length);
        field_require(root, "results_checksum", value_id(root, "results_checksum", sum) == sum);
    }
    const store_status status = root->writing ? STORE_OK : results_unpack(packed, length, results);
    require_memory(root, status != STORE_SYSTEM);
    field_require(root, "results", status == STORE_OK);
    free(packed);
}

typedef struct save_content {
    profile player;
    save_header header;
} save_content;

static void walk_save(field *root, void *subject)
{
    profile *player = &((save_content *)subject)->player;
    save_header *header = &((save_content *)subject)->header;
    header->version = (uint32_t)field_number(root, "version", FORMAT_VERSION, 1, FORMAT_VERSION);
    balance old = {0};
    walk_choices(root, player);
    player->own_opponent = value_opponent(root, "own_opponent", player->own_opponent);
    field_require(root, "own_opponent", rules_against[player->own_opponent].is_own);
    walk_window(field_object(root, "window"), &player->window);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        field object = field_object(root, nf_game_name(kind));
        walk_levels(field_object(&object, "levels"), &player->variants[kind], kind);
        if (header->version < 3) {
            walk_record(&object, &old.records[kind], kind);
        }
        walk_score_by_colour(field_object(&object, "watch_tally"), &player->variants[kind].tally);
        walk_games(field_object(&object, "games"), player, kind);
        walk_recent(&object, &player->variants[kind].recent, kind);
        field_finish(&object);
    }
    walk_progress(field_object(root, "progress"), &player->progress,
                  header->version == 1 ? AS_ONE_RUN : AS_ALL_RUNS);
    if (header->version < 3) {
        walk_counted_games(root, &old);
        require_memory(root, results_add_balance(&player->results, &old));
        profile_set(player, SETTING_RATED, old.rating.latest.games > 0, &(random_stream){0});
    } else {
        walk_people(field_object(root, "people"), player);
        walk_balances(root, &player->results);
        walk_packed_results(root, &player->results, &header->archived);
    }
    field_finish(root);
}

typedef struct status_content {
    profile player;
    uint32_t today;
} status_content;

static void write_ratings(field *object, const profile *player, uint32_t today)
{
    field_number(object, "rating", player->rating.latest.points, 0, HIGHEST_RATING);
    field_number(object, "rated_games", player->rating.latest.games, 0, FIGURE_LIMIT);
    field_flag(object, "provisional", rating_is_provisional(player->rating.latest, today));
    field levels = field_object(object, "level_ratings");
    for (nf_level level = NF_BEGINNER; level <= NF_MASTER; level++) {
        field_number(&levels, nf_level_name(level), nf_level_rating(level), 0, HIGHEST_RATING);
    }
    field_number(object, "puzzle_rating", player->progress.puzzle_rating.latest.points, 0,
                 HIGHEST_RATING);
}

/* The level of a game under way is its seat's, which a code's settings do not change. */
static void take_levels_from_seats(variant_data *kept, opponent against)
{
    const game *current = &kept->slots[against].current;
    for (const seat *one = current->seats; one < current->seats + SIDE_COUNT; one++) {
        if (one->kind == SEAT_ENGINE && game_is_under_way(current)) {
            kept->levels[rules_against[against].levels[one->colour]] = one->level;
        }
    }
}

static void write_status(field *root, void *subject)
{
    profile *player = &((status_content *)subject)->player;
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        variant_data *kept = &player->variants[kind];
        field object = field_object(root, nf_game_name(kind));
        for (opponent against = 0; against < OPPONENT_COUNT; against++) {
            game *current = &kept->slots[against].current;
            char key[64] = "moves";
            if (against != OPPONENT_COMPUTER) {
                (void)snprintf(key, sizeof key, "%s_moves", rules_against[against].name);
            }
            value_moves(&object, key, current->moves, current->shown, kind);
            take_levels_from_seats(kept, against);
        }
        walk_record(&object, &kept->record, kind);
        walk_score_by_colour(field_object(&object, "watch_tally"), &kept->tally);
        walk_levels(field_object(&object, "levels"), kept, kind);
        if (has_ratings(kind)) {
            write_ratings(&object, player, ((status_content *)subject)->today);
        }
    }
    walk_choices(root, player);
    walk_progress(field_object(root, "progress"), &player->progress, AS_ONE_RUN);
}

char *save_write_without(const profile *player, archive_mark archived)
{
    return field_write(walk_save, &(save_content){*player, {.archived = archived}}, INDENTED);
}

char *save_write(const profile *player)
{
    return save_write_without(player, (archive_mark){0});
}

char *save_write_status(const profile *player, uint32_t today)
{
    status_content content = {*player, today};
    const interval *run = progress_daily_run(&player->progress, today);
    if (run != NULL) {
        content.player.progress.daily.at[0] = *run;
    }
    return field_write(write_status, &content, INDENTED);
}

store_error save_read_without(const void *bytes, size_t length, profile *player,
                              save_header *header)
{
    if (length > STORE_LIMIT) {
        return store_error_of(STORE_TOO_LARGE);
    }
    store_error error = store_error_of(STORE_OK);
    field root = {.value = field_parse(bytes, length, &error), .error = &error};
    save_content loaded = {0};
    profile_init(&loaded.player, &(random_stream){0});
    /* Nothing else is asked of a newer save, whose shape may be anything. */
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(root.value, "version")) >
        FORMAT_VERSION) {
        error = store_error_of(STORE_SAVE_NEWER);
    } else {
        walk_save(&root, &loaded);
    }
    cJSON_Delete(root.value);
    profile_free(error.status == STORE_OK ? player : &loaded.player);
    if (error.status == STORE_OK) {
        *player = loaded.player;
        *header = loaded.header;
        profile_recount(player);
    }
    return error;
}

store_error save_read(const void *bytes, size_t length, profile *player)
{
    profile loaded = {0};
    save_header header = {0};
    store_error error = save_read_without(bytes, length, &loaded, &header);
    error = header.archived.count > 0 ? store_error_of(STORE_ARCHIVE_MISSING) : error;
    profile_free(error.status == STORE_OK ? player : &loaded);
    if (error.status == STORE_OK) {
        *player = loaded;
    }
    return error;
}
