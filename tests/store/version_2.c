/* The files in version-2/ are as release 0.2.0 wrote them, and are never regenerated.
 *
 * One function both reads and writes each part of a format, so two fields that change places
 * survive a round trip. These tests therefore read one format and compare it with another, and
 * assert directly what only one format holds. */
#include "play/profile/rated.h"
#include "store/code/code.h"
#include "store/disk/history.h"
#include "store/old_saves.h"
#include "store/save/history_line.h"
#include "store/save/save.h"
#include "store/scratch.h"

#include <cjson/cJSON.h>
#include <stdio.h>

/* Each folder has a data folder's save and history, and what --export and --status printed for it.
 * The "imported" files are the save and the status after --import of that code into an empty
 * folder. A code holds only one game for each board, so it takes several players to use every
 * field. No two settings, and no two reasons for being unrated, agree in all of them. */
static const char *const PLAYERS[] = {
    "veteran",     /* began in version 1, and has a full record, rating, ledger and progress */
    "every-board", /* has a game under way on each board, as white and as the second player */
    "rated",       /* is 14 moves into a rated game of Even match */
    "left",        /* has left each game with New game, so that the next move would forfeit */
    "reopened",    /* has taken back a rated win, and a game that was counted elsewhere */
    "resigned",    /* has taken back resignations, of which one lowered the rating */
    "returned",    /* got a forfeited game back in a code, finished it and took it back */
    "past-games",  /* has every kind of line in the history */
    "new",         /* has no history, and a code whose import writes no save */
};

enum {
    PLAYERS_WITH_GAMES = COUNT_OF(PLAYERS) - 1,
    AFTER_EVERY_GAME = SOME_DAY + 365, /* the status depends on the day */
};

static file_path kept_path(const char *player, const char *name)
{
    file_path path;
    (void)snprintf(path.text, sizeof path.text, KEPT_FILES "/version-2/%s/%s", player, name);
    return path;
}

static file_content kept_file(const char *player, const char *name)
{
    const file_path path = kept_path(player, name);
    file_content content;
    ck_assert_int_eq(file_read(path.text, &content).status, STORE_OK);
    return content;
}

static cJSON *kept_json(const char *player, const char *name)
{
    const file_content file = kept_file(player, name);
    cJSON *parsed = cJSON_Parse(file.bytes);
    free(file.bytes);
    return parsed;
}

static profile from_save(const char *player)
{
    const file_path path = kept_path(player, "");
    profile loaded = {0};
    ck_assert_int_eq(folder_peek(path.text, &loaded).outcome, LOADED_SAVE);
    return loaded;
}

static profile from_code(const char *player)
{
    const file_content code = kept_file(player, "code.txt");
    OWNED profile incoming = {0};
    ck_assert_int_eq(code_read(code.bytes, code.length, &incoming).status, STORE_OK);
    free(code.bytes);
    profile merged = {0};
    OWNED profile empty = new_player();
    ck_assert(merge_profiles(&empty, &incoming, &merged));
    return merged;
}

static cJSON *member_of(const cJSON *object, const char *key)
{
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

/* Later versions may add members to an object, but not lose or change any. */
static void expect_value(const cJSON *now, const cJSON *then, const char *path)
{
    if (!cJSON_IsObject(then) && !cJSON_IsArray(then)) {
        ck_assert_msg(cJSON_Compare(now, then, true), "%s is lost or changed", path);
        return;
    }
    ck_assert_msg(now != NULL && now->type == then->type, "%s is lost", path);
    ck_assert_msg(cJSON_IsObject(then) || cJSON_GetArraySize(now) == cJSON_GetArraySize(then),
                  "%s has another length", path);
    int index = 0;
    for (const cJSON *part = then->child; part != NULL; part = part->next, index++) {
        char inner[256];
        if (cJSON_IsObject(then)) {
            (void)snprintf(inner, sizeof inner, "%.200s.%.50s", path, part->string);
            expect_value(member_of(now, part->string), part, inner);
        } else {
            (void)snprintf(inner, sizeof inner, "%.200s[%d]", path, index);
            expect_value(cJSON_GetArrayItem(now, index), part, inner);
        }
    }
}

/* Skills have replaced the counts of mistakes by cause. */
static void drop_old_causes(cJSON *save)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const cJSON *games = member_of(member_of(save, nf_game_name(kind)), "recent");
        for (cJSON *one = games != NULL ? games->child : NULL; one != NULL; one = one->next) {
            cJSON_DeleteItemFromObject(one, "mistakes");
        }
    }
}

/* Frees both `written` and `kept`. */
static void expect_all_of(char *written, cJSON *kept, const char *player)
{
    cJSON *now = cJSON_Parse(written);
    cJSON_DeleteItemFromObject(kept, "version");
    lower_first_deviation(kept);
    drop_old_causes(kept);
    ck_assert_int_gt(cJSON_GetArraySize(kept), 0);
    expect_value(now, kept, player);
    cJSON_Delete(now);
    cJSON_Delete(kept);
    free(written);
}

/* An empty folder draws its own ids for its empty boards. */
static void drop_random_values(cJSON *save)
{
    for (nf_game kind = NF_CLASSIC; kind <= NF_ULTIMATE; kind++) {
        const cJSON *boards = member_of(member_of(save, nf_game_name(kind)), "games");
        for (const cJSON *board = boards->child; board != NULL; board = board->next) {
            cJSON *current = member_of(board, "current");
            if (cJSON_GetArraySize(member_of(current, "moves")) == 0) {
                cJSON_DeleteItemFromObject(current, "id");
            }
        }
    }
}

/* Release 0.2.0 left out the hints at a level with no finished game. They now arrive. */
static cJSON *kept_after_import(const char *player, const char *name)
{
    cJSON *kept = kept_json(player, name);
    if (strcmp(player, "every-board") == 0) {
        const cJSON *levels = member_of(member_of(kept, "ultimate"), "record");
        cJSON_SetNumberHelper(member_of(member_of(levels, "easy"), "hints"), 2);
    }
    return kept;
}

TEST_EACH(a_save_of_version_2_has_the_status_that_it_had, COUNT_OF(PLAYERS))
{
    const char *name = PLAYERS[_i];
    OWNED profile player = from_save(name);
    expect_all_of(save_write_status(&player, AFTER_EVERY_GAME), kept_json(name, "status.json"),
                  name);
}

TEST_EACH(a_save_of_version_2_loses_nothing, COUNT_OF(PLAYERS))
{
    const char *name = PLAYERS[_i];
    OWNED profile player = from_save(name);
    cJSON *kept = kept_json(name, "save.json");
    move_to_todays_layout(kept);
    expect_all_of(save_write_with_balance(&player), kept, name);
}

TEST_EACH(a_code_of_version_2_brings_the_status_that_it_brought, COUNT_OF(PLAYERS))
{
    const char *name = PLAYERS[_i];
    OWNED profile player = from_code(name);
    expect_all_of(save_write_status(&player, AFTER_EVERY_GAME),
                  kept_after_import(name, "imported-status.json"), name);
}

/* The status shows little of a game, and nothing of the trail, the forfeits or the ledger. */
TEST_EACH(a_code_of_version_2_brings_the_save_that_it_brought, PLAYERS_WITH_GAMES)
{
    const char *name = PLAYERS[_i];
    OWNED profile player = from_code(name);
    cJSON *kept = kept_after_import(name, "imported-save.json");
    drop_random_values(kept);
    move_to_todays_layout(kept);
    expect_all_of(save_write_with_balance(&player), kept, name);
}

TEST(what_only_a_save_of_version_2_holds_means_what_it_meant)
{
    OWNED profile player = from_save("veteran");
    const window_place window = player.window;
    ck_assert(window.x == -31 && window.y == 47 && window.width == 1203 && window.height == 811);
    ck_assert(window.maximised && !window.full_screen);
    ck_assert(player.opponent == OPPONENT_WATCH && player.own_opponent == OPPONENT_FRIEND);
    const recent_form form = recent_sum_up(&profile_variant(&player)->recent);
    ck_assert(form.reviewed == 6 && form.waiting == 4 && form.accuracy == 70);
    /* Its counts of causes are read, and say nothing of skills. */
    ck_assert_mem_eq(form.chances, ((const uint32_t[SKILLS_KEPT]){0}), sizeof form.chances);
}

TEST(a_rated_game_of_version_2_is_still_rated)
{
    OWNED profile saved = from_save("rated");
    ck_assert(can_be_rated(&saved) && rated_game(&saved));
    ck_assert_uint_eq(profile_even_rating(&saved), 1335);
    OWNED profile left = from_save("left");
    ck_assert_int_eq(profile_slot(&left)->aside[0].mode, GAME_RATED);
}

TEST(an_unrated_game_of_version_2_is_casual)
{
    static const char *const NAMES[] = {"every-board", "returned"};
    for (size_t index = 0; index < COUNT_OF(NAMES); index++) {
        OWNED profile player = from_save(NAMES[index]);
        const game *current = &player.variants[NF_ULTIMATE].slots[OPPONENT_COMPUTER].current;
        ck_assert(!game_is_untouched(current) && current->mode == GAME_CASUAL);
    }
}

TEST_EACH(each_past_game_of_version_2_loses_nothing, PLAYERS_WITH_GAMES)
{
    const file_content file = kept_file(PLAYERS[_i], "history.jsonl");
    for (char *line = strtok(file.bytes, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        past_game ended;
        ck_assert_int_eq(history_line_read(line, strlen(line), &ended), LINE_GAME);
        expect_all_of(history_line_write(&ended), cJSON_Parse(line), PLAYERS[_i]);
    }
    free(file.bytes);
}

/* A letter stands for each game, oldest first. The spaces part the games against the computer, with
 * a friend and in practice. */
TEST_EACH(a_history_of_version_2_has_the_outcomes_and_colours_that_it_had, GAME_COUNT)
{
    static const char *const OUTCOMES[GAME_COUNT] = {"WDLLL WDLLL WLL", "WDLLLLW WDLLL WLL"};
    static const char *const FIRST_COLOURS[GAME_COUNT] = {"RWWRR RWRWR WRR", "WRRWWRR RWRWR WRR"};
    const file_path folder = kept_path("past-games", "");
    past_games list;
    ck_assert_int_eq(history_read(folder.text, &list).status, STORE_OK);
    char outcomes[64] = "";
    char colours[64] = "";
    ck_assert(list.unreadable == 0 && list.counts[_i] < sizeof outcomes / 2);
    size_t length = 0;
    for (size_t row = list.counts[_i]; row-- > 0; length++) {
        const past_game *ended = &list.rows[_i][row];
        if (length > 0 && ended->against != ended[1].against) {
            outcomes[length] = colours[length] = ' ';
            length++;
        }
        const game loaded = past_game_load(ended);
        const counted_as outcome = game_outcome(&loaded);
        outcomes[length] = "WDL"[outcome == COUNTED_WON ? 0 : outcome == COUNTED_DRAWN ? 1 : 2];
        colours[length] = "RW"[game_colour(&loaded, NF_FIRST) == WHITE];
    }
    ck_assert_str_eq(outcomes, OUTCOMES[_i]);
    ck_assert_str_eq(colours, FIRST_COLOURS[_i]);
    past_games_free(&list);
}
