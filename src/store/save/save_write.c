/* The save and the status, which share their settings, levels and records. */
#include "store/save/save.h"

#include "base/common.h"
#include "store/save/save_format.h"
#include "store/save/save_progress.h"
#include "store/save/values.h"
#include "store/soundness.h"

static void add_moves(branch parent, const char *key, const game *current, uint32_t count)
{
    const branch list = branch_array(parent, key);
    for (uint32_t index = 0; index < count; index++) {
        const nf_move_name name = nf_move_write(current->moves[index]);
        branch_text(list, NULL, name.text);
    }
}

static void add_game(branch parent, const char *key, const game *current)
{
    const branch object = branch_object(parent, key);
    value_write_id(object, "id", current->id);
    value_write_start(object, "start", &current->start);
    branch_text(object, "starter", COLOUR_NAMES[current->starter]);
    branch_text(object, "computer", SIDE_NAMES[current->computer]);
    add_moves(object, "moves", current, current->length);
    branch_number(object, "shown", current->shown);
    /* Null says "none yet", which only Master's own moves could be mistaken for. */
    const bool none_yet = current->lowest_level == NF_MASTER;
    branch_text(object, "lowest_level", none_yet ? NULL : nf_level_name(current->lowest_level));
    branch_text(object, "counted", COUNTED_NAMES[current->counted]);
    branch_flag(object, "reopened", current->reopened);
    branch_flag(object, "in_history", current->in_history);
    const branch hinted = branch_array(object, "hinted");
    for (uint32_t index = 0; index < current->hint_count; index++) {
        branch_number(hinted, NULL, current->hinted[index]);
    }
}

static void add_games(branch parent, const shelf *kept)
{
    const branch games = branch_object(parent, "games");
    for (opponent against = OPPONENT_COMPUTER; against < OPPONENT_COUNT; against++) {
        const slot *place = &kept->slots[against];
        const branch object = branch_object(games, opponent_name(against));
        add_game(object, "current", &place->current);
        if (place->has_previous) {
            add_game(object, "previous", &place->previous);
        } else {
            branch_text(object, "previous", NULL);
        }
    }
}

static void add_score_by_colour(branch parent, const char *key, const score *figures)
{
    const branch object = branch_object(parent, key);
    branch_number(object, "red", figures->won);
    branch_number(object, "drawn", figures->drawn);
    branch_number(object, "white", figures->lost);
}

static void add_figures(branch parent, const shelf *kept, nf_level strongest)
{
    branch_number(parent, "streak", kept->record.streak);
    branch_number(parent, "best_streak", kept->record.best_streak);
    const branch run = branch_object(parent, "level_streak");
    branch_text(run, "level", nf_level_name(kept->record.level_streak.level));
    branch_number(run, "wins", kept->record.level_streak.wins);
    const branch levels = branch_object(parent, "record");
    for (nf_level level = NF_BEGINNER; level <= strongest; level++) {
        const score *figures = &kept->record.levels[level];
        const branch object = branch_object(levels, nf_level_name(level));
        branch_number(object, "won", figures->won);
        branch_number(object, "drawn", figures->drawn);
        branch_number(object, "lost", figures->lost);
        branch_number(object, "hints", figures->hints);
    }
    add_score_by_colour(parent, "friend_score", &kept->record.friends);
    add_score_by_colour(parent, "watch_tally", &kept->tally);
}

static void add_levels(branch parent, const shelf *kept)
{
    const branch object = branch_object(parent, "levels");
    for (size_t role = 0; role < LEVEL_ROLE_COUNT; role++) {
        branch_text(object, ROLE_NAMES[role], nf_level_name(kept->levels[role]));
    }
}

static void add_choices(branch root, const profile *player)
{
    branch_text(root, "game", nf_game_name(player->kind));
    branch_text(root, "opponent", opponent_name(player->opponent));
    branch_flag(root, "watch_paused", player->watch_paused);
    const branch object = branch_object(root, "settings");
    for (size_t setting = 0; setting < SETTING_COUNT; setting++) {
        const setting_definition *definition = &setting_definitions[setting];
        branch_text(object, definition->name, definition->values[player->settings[setting]]);
    }
}

static void add_window(branch root, const window_place *window)
{
    const branch object = branch_object(root, "window");
    branch_number(object, "x", clamp(window->x, -WINDOW_LIMIT, WINDOW_LIMIT));
    branch_number(object, "y", clamp(window->y, -WINDOW_LIMIT, WINDOW_LIMIT));
    branch_number(object, "width", clamp(window->width, 0, WINDOW_LIMIT));
    branch_number(object, "height", clamp(window->height, 0, WINDOW_LIMIT));
    branch_flag(object, "maximised", window->maximised);
    branch_flag(object, "full_screen", window->full_screen);
}

static void fill_save(branch root, const void *subject)
{
    const profile *player = subject;
    branch_number(root, "version", SAVE_VERSION);
    add_choices(root, player);
    branch_text(root, "own_opponent", opponent_name(player->own_opponent));
    add_window(root, &player->window);
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const branch object = branch_object(root, nf_game_name(kind));
        add_levels(object, &player->shelves[kind]);
        add_figures(object, &player->shelves[kind], strongest_recorded(kind));
        add_games(object, &player->shelves[kind]);
    }
    save_progress_write(branch_object(root, "progress"), &player->progress);
    const branch ids = branch_array(root, "counted_ids");
    for (uint32_t index = 0; index < player->counted.count; index++) {
        value_write_id(ids, NULL, player->counted.ids[index]);
    }
}

static void fill_status(branch root, const void *subject)
{
    const profile *player = subject;
    static const char *const keys[OPPONENT_COUNT] = {
        [OPPONENT_COMPUTER] = "moves",
        [OPPONENT_FRIEND] = "friend_moves",
        [OPPONENT_WATCH] = "watch_moves",
        [OPPONENT_PRACTICE] = "practice_moves",
    };
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const shelf *kept = &player->shelves[kind];
        const branch object = branch_object(root, nf_game_name(kind));
        for (size_t against = 0; against < OPPONENT_COUNT; against++) {
            const game *current = &kept->slots[against].current;
            add_moves(object, keys[against], current, current->shown);
        }
        add_figures(object, kept, nf_level_strongest(kind));
        add_levels(object, kept);
    }
    add_choices(root, player);
    save_progress_write(branch_object(root, "progress"), &player->progress);
}

char *save_write(const profile *player)
{
    return branch_write(fill_save, player, INDENTED);
}

char *save_write_status(const profile *player)
{
    return branch_write(fill_status, player, INDENTED);
}
