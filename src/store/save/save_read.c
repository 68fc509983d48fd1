#include "store/save/save.h"

#include "base/common.h"
#include "store/save/save_format.h"
#include "store/save/save_progress.h"
#include "store/save/values.h"
#include "store/soundness.h"

#include <string.h>

static void read_play(field *object, nf_game kind, game *current)
{
    current->start = value_read_start(object, "start", kind);
    current->starter = value_read_colour(object, "starter");
    current->computer = (nf_side)field_choice(object, "computer", SIDE_NAMES, COUNT_OF(SIDE_NAMES));
    for (field item = field_first_item(object, "moves", NF_MAX_MOVES); item.value != NULL;
         item = field_next_item(item)) {
        nf_move *move = &current->moves[current->length++];
        if (nf_move_read(kind, field_text(&item, NULL), move) != NF_OK) {
            field_refuse(object, "moves");
        }
    }
    current->shown = (uint8_t)field_number(object, "shown", 0, NF_MAX_MOVES);
}

static void read_counting(field *object, nf_game kind, game *current)
{
    if (!field_is_null(object, "lowest_level")) {
        current->lowest_level = value_read_level(object, "lowest_level", kind);
    }
    current->counted =
        (counted_as)field_choice(object, "counted", COUNTED_NAMES, COUNT_OF(COUNTED_NAMES));
    current->reopened = field_flag(object, "reopened");
    current->in_history = field_flag(object, "in_history");
    for (field item = field_first_item(object, "hinted", HINTS_REMEMBERED); item.value != NULL;
         item = field_next_item(item)) {
        current->hinted[current->hint_count++] = (uint32_t)field_number(&item, NULL, 0, UINT32_MAX);
    }
}

static game read_game(field object, nf_game kind, opponent against)
{
    game current = game_new(kind, value_read_id(&object, "id"));
    read_play(&object, kind, &current);
    read_counting(&object, kind, &current);
    field_finish(&object);
    const char *fault = unsound_game_field(&current, kind, against);
    if (fault != NULL) {
        field_refuse(&object, fault);
    }
    return current;
}

static void read_games(field games, nf_game kind, shelf *kept)
{
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        slot *place = &kept->slots[against];
        field object = field_member(&games, opponent_name(against));
        place->current = read_game(field_member(&object, "current"), kind, against);
        place->has_previous = !field_is_null(&object, "previous");
        if (place->has_previous) {
            place->previous = read_game(field_member(&object, "previous"), kind, against);
        }
        field_finish(&object);
    }
    field_finish(&games);
}

static uint32_t read_figure(field *object, const char *key)
{
    return (uint32_t)field_number(object, key, 0, FIGURE_LIMIT);
}

static void read_score_by_colour(field object, score *figures)
{
    figures->won = read_figure(&object, "red");
    figures->drawn = read_figure(&object, "drawn");
    figures->lost = read_figure(&object, "white");
    field_finish(&object);
}

static void read_record(field levels, nf_game kind, record *figures)
{
    for (nf_level level = NF_BEGINNER; level <= strongest_recorded(kind); level++) {
        field object = field_member(&levels, nf_level_name(level));
        figures->levels[level].won = read_figure(&object, "won");
        figures->levels[level].drawn = read_figure(&object, "drawn");
        figures->levels[level].lost = read_figure(&object, "lost");
        figures->levels[level].hints = read_figure(&object, "hints");
        field_finish(&object);
    }
    field_finish(&levels);
}

static void read_streaks(field *object, nf_game kind, record *figures)
{
    figures->best_streak = read_figure(object, "best_streak");
    figures->streak = (uint32_t)field_number(object, "streak", 0, figures->best_streak);
    field run = field_member(object, "level_streak");
    figures->level_streak.level = value_read_level(&run, "level", kind);
    figures->level_streak.wins = (uint32_t)field_number(&run, "wins", 0, figures->streak);
    field_finish(&run);
}

static void read_shelf(field object, nf_game kind, shelf *kept)
{
    field levels = field_member(&object, "levels");
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        kept->levels[role] = value_read_level(&levels, ROLE_NAMES[role], kind);
    }
    field_finish(&levels);
    read_streaks(&object, kind, &kept->record);
    read_record(field_member(&object, "record"), kind, &kept->record);
    read_score_by_colour(field_member(&object, "friend_score"), &kept->record.friends);
    read_score_by_colour(field_member(&object, "watch_tally"), &kept->tally);
    read_games(field_member(&object, "games"), kind, kept);
    field_finish(&object);
}

static uint8_t read_setting(field *object, const setting_definition *definition)
{
    const char *text = field_text(object, definition->name);
    for (uint8_t value = 0; value < definition->value_count; value++) {
        if (strcmp(text, definition->values[value]) == 0) {
            return value;
        }
    }
    if (!definition->may_grow) {
        field_refuse(object, definition->name);
    }
    return definition->initial;
}

static void read_settings(field object, uint8_t settings[SETTING_COUNT])
{
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        settings[setting] = read_setting(&object, &setting_definitions[setting]);
    }
    field_finish(&object);
}

static void read_window(field object, window_place *window)
{
    window->x = (int32_t)field_number(&object, "x", -WINDOW_LIMIT, WINDOW_LIMIT);
    window->y = (int32_t)field_number(&object, "y", -WINDOW_LIMIT, WINDOW_LIMIT);
    window->width = (int32_t)field_number(&object, "width", 0, WINDOW_LIMIT);
    window->height = (int32_t)field_number(&object, "height", 0, WINDOW_LIMIT);
    window->maximised = field_flag(&object, "maximised");
    window->full_screen = field_flag(&object, "full_screen");
    field_finish(&object);
}

static void read_ledger(field *root, ledger *counted)
{
    for (field item = field_first_item(root, "counted_ids", LEDGER_SIZE); item.value != NULL;
         item = field_next_item(item)) {
        const uint64_t id = value_read_id(&item, NULL);
        if (ledger_knows(counted, id)) {
            field_refuse(&item, NULL);
        }
        ledger_add(counted, id);
    }
}

static void read_profile(field *root, profile *player)
{
    player->kind = value_read_game(root, "game");
    player->opponent = value_read_opponent(root, "opponent", OPPONENT_PRACTICE);
    player->own_opponent = value_read_opponent(root, "own_opponent", OPPONENT_FRIEND);
    player->watch_paused = field_flag(root, "watch_paused");
    read_settings(field_member(root, "settings"), player->settings);
    read_window(field_member(root, "window"), &player->window);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        read_shelf(field_member(root, nf_game_name(kind)), kind, &player->shelves[kind]);
    }
    save_progress_read(field_member(root, "progress"), &player->progress);
    read_ledger(root, &player->counted);
    field_finish(root);
}

store_error save_read(const void *bytes, size_t length, profile *player)
{
    if (length > STORE_LIMIT) {
        return store_error_of(STORE_TOO_LARGE);
    }
    store_error error = store_error_of(STORE_OK);
    cJSON *document = field_parse(bytes, length, &error);
    field root = {.value = document, .error = &error};
    profile loaded = {0};
    /* Nothing else is asked of a newer save, whose shape may be anything. */
    if (cJSON_GetNumberValue(field_member(&root, "version").value) > SAVE_VERSION) {
        error = store_error_of(STORE_SAVE_NEWER);
    } else {
        field_number(&root, "version", 1, SAVE_VERSION);
        read_profile(&root, &loaded);
    }
    cJSON_Delete(document);
    if (error.status == STORE_OK) {
        *player = loaded;
    }
    return error;
}
