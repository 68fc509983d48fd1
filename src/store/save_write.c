/* The save and the status, which share their settings, levels and records. */
#include "store/save.h"

#include "base/common.h"
#include "store/save_format.h"
#include "store/soundness.h"

#include <cJSON.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* An object or array being filled. Running out of memory is noted once, for the whole document. */
typedef struct branch {
    cJSON *value;
    bool *failed;
} branch;

/* `key` is NULL in an array, and otherwise must outlive the document. */
static branch add(branch parent, const char *key, cJSON *item)
{
    if (key == NULL ? cJSON_AddItemToArray(parent.value, item)
                    : cJSON_AddItemToObjectCS(parent.value, key, item)) {
        return (branch){item, parent.failed};
    }
    cJSON_Delete(item);
    *parent.failed = true;
    return (branch){NULL, parent.failed};
}

static branch add_object(branch parent, const char *key)
{
    return add(parent, key, cJSON_CreateObject());
}

static void add_text(branch parent, const char *key, const char *text)
{
    add(parent, key, text == NULL ? cJSON_CreateNull() : cJSON_CreateString(text));
}

static void add_number(branch parent, const char *key, double number)
{
    add(parent, key, cJSON_CreateNumber(number));
}

static void add_flag(branch parent, const char *key, bool flag)
{
    add(parent, key, cJSON_CreateBool(flag));
}

static void add_id(branch parent, const char *key, uint64_t id)
{
    char text[ID_DIGITS + 1];
    (void)snprintf(text, sizeof text, "%0*" PRIx64, ID_DIGITS, id);
    add_text(parent, key, text);
}

static void add_moves(branch parent, const char *key, const game *current, uint32_t count)
{
    const branch list = add(parent, key, cJSON_CreateArray());
    for (uint32_t index = 0; index < count; index++) {
        const nf_move_name name = nf_move_write(current->moves[index]);
        add_text(list, NULL, name.text);
    }
}

static void add_game(branch parent, const char *key, const game *current)
{
    const branch object = add_object(parent, key);
    const nf_fen start = nf_position_write(&current->start);
    add_id(object, "id", current->id);
    add_text(object, "start", game_has_usual_start(current) ? NULL : start.text);
    add_text(object, "starter", COLOUR_NAMES[current->starter]);
    add_text(object, "computer", SIDE_NAMES[current->computer]);
    add_moves(object, "moves", current, current->length);
    add_number(object, "shown", current->shown);
    /* Null says "none yet", which only Master's own moves could be mistaken for. */
    const bool none_yet = current->lowest_level == NF_MASTER;
    add_text(object, "lowest_level", none_yet ? NULL : nf_level_name(current->lowest_level));
    add_text(object, "counted", COUNTED_NAMES[current->counted]);
    add_flag(object, "reopened", current->reopened);
    const branch hinted = add(object, "hinted", cJSON_CreateArray());
    for (uint32_t index = 0; index < current->hint_count; index++) {
        add_number(hinted, NULL, current->hinted[index]);
    }
}

static void add_games(branch parent, const shelf *kept)
{
    const branch games = add_object(parent, "games");
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        const slot *place = &kept->slots[against];
        const branch object = add_object(games, opponent_name(against));
        add_game(object, "current", &place->current);
        if (place->has_previous) {
            add_game(object, "previous", &place->previous);
        } else {
            add_text(object, "previous", NULL);
        }
    }
}

static void add_score_by_colour(branch parent, const char *key, const score *figures)
{
    const branch object = add_object(parent, key);
    add_number(object, "red", figures->won);
    add_number(object, "drawn", figures->drawn);
    add_number(object, "white", figures->lost);
}

static void add_figures(branch parent, const shelf *kept, nf_level strongest)
{
    add_number(parent, "streak", kept->record.streak);
    add_number(parent, "best_streak", kept->record.best_streak);
    const branch levels = add_object(parent, "record");
    for (nf_level level = NF_BEGINNER; level <= strongest; level++) {
        const score *figures = &kept->record.levels[level];
        const branch object = add_object(levels, nf_level_name(level));
        add_number(object, "won", figures->won);
        add_number(object, "drawn", figures->drawn);
        add_number(object, "lost", figures->lost);
        add_number(object, "hints", figures->hints);
    }
    add_score_by_colour(parent, "friend_score", &kept->record.friends);
    add_score_by_colour(parent, "watch_tally", &kept->tally);
}

static void add_levels(branch parent, const shelf *kept)
{
    const branch object = add_object(parent, "levels");
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        add_text(object, ROLE_NAMES[role], nf_level_name(kept->levels[role]));
    }
}

static void add_choices(branch root, const profile *player)
{
    add_text(root, "game", nf_game_name(player->kind));
    add_text(root, "opponent", opponent_name(player->opponent));
    add_flag(root, "watch_paused", player->watch_paused);
    const branch object = add_object(root, "settings");
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        const setting_definition *definition = &setting_definitions[setting];
        add_text(object, definition->name, definition->values[player->settings[setting]]);
    }
}

static void add_window(branch root, const window_place *window)
{
    const branch object = add_object(root, "window");
    add_number(object, "x", clamp(window->x, -WINDOW_LIMIT, WINDOW_LIMIT));
    add_number(object, "y", clamp(window->y, -WINDOW_LIMIT, WINDOW_LIMIT));
    add_number(object, "width", clamp(window->width, 0, WINDOW_LIMIT));
    add_number(object, "height", clamp(window->height, 0, WINDOW_LIMIT));
    add_flag(object, "maximised", window->maximised);
    add_flag(object, "full_screen", window->full_screen);
}

static void fill_save(branch root, const profile *player)
{
    add_number(root, "version", SAVE_VERSION);
    add_choices(root, player);
    add_text(root, "own_opponent", opponent_name(player->own_opponent));
    add_window(root, &player->window);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const branch object = add_object(root, nf_game_name(kind));
        add_levels(object, &player->shelves[kind]);
        add_figures(object, &player->shelves[kind], strongest_recorded(kind));
        add_games(object, &player->shelves[kind]);
    }
    const branch ids = add(root, "counted_ids", cJSON_CreateArray());
    for (uint32_t index = 0; index < player->counted.count; index++) {
        add_id(ids, NULL, player->counted.ids[index]);
    }
}

static void fill_status(branch root, const profile *player)
{
    static const char *const keys[OPPONENT_COUNT] = {
        [OPPONENT_COMPUTER] = "moves",
        [OPPONENT_FRIEND] = "friend_moves",
        [OPPONENT_WATCH] = "watch_moves",
        [OPPONENT_PRACTICE] = "practice_moves",
    };
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const shelf *kept = &player->shelves[kind];
        const branch object = add_object(root, nf_game_name(kind));
        for (size_t against = 0; against < OPPONENT_COUNT; against++) {
            const game *current = &kept->slots[against].current;
            add_moves(object, keys[against], current, current->shown);
        }
        add_figures(object, kept, nf_level_strongest(kind));
        add_levels(object, kept);
    }
    add_choices(root, player);
}

static char *end_line(char *text)
{
    const size_t length = strlen(text);
    char *longer = realloc(text, length + sizeof "\n");
    if (longer == NULL) {
        free(text);
        return NULL;
    }
    memcpy(longer + length, "\n", sizeof "\n");
    return longer;
}

static char *write_document(void (*fill)(branch, const profile *), const profile *player)
{
    bool failed = false;
    const branch root = {cJSON_CreateObject(), &failed};
    fill(root, player);
    char *text = failed ? NULL : cJSON_Print(root.value);
    cJSON_Delete(root.value);
    return text == NULL ? NULL : end_line(text);
}

char *save_write(const profile *player)
{
    return write_document(fill_save, player);
}

char *save_write_status(const profile *player)
{
    return write_document(fill_status, player);
}
