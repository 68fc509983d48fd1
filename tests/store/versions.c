/* The files in version-N/ are as that format version wrote them. They are never regenerated, and
 * must open whole in every later release. */
#include "store/code/code.h"
#include "store/disk/history.h"
#include "store/old_saves.h"
#include "store/save/history_line.h"
#include "store/save/save.h"
#include "store/scratch.h"

#include <cjson/cJSON.h>
#include <stdio.h>

#define VERSION_1 KEPT_FILES "/version-1"

/* Each has a data folder's files, and what --export and --status printed for it. The last has
 * finished no game. */
static const char *const PLAYERS[] = {"small", "restless", "every-board", "veteran", "new"};

static file_path kept_path(int player, const char *name)
{
    file_path path;
    snprintf(path.text, sizeof path.text, "%s/%s/%s", VERSION_1, PLAYERS[player], name);
    return path;
}

static file_content kept_file(int player, const char *name)
{
    const file_path path = kept_path(player, name);
    file_content content;
    ck_assert_int_eq(file_read(path.text, &content).status, STORE_OK);
    return content;
}

static profile kept_profile(int player)
{
    const file_path path = kept_path(player, "");
    profile loaded = {0};
    ck_assert_int_eq(folder_peek(path.text, &loaded).outcome, LOADED_SAVE);
    return loaded;
}

/* Later versions may add members, but not lose or change any. */
static bool holds_all_of(const cJSON *now, const cJSON *then)
{
    if (cJSON_IsArray(then)) {
        bool holds = cJSON_GetArraySize(now) == cJSON_GetArraySize(then);
        for (int index = 0; holds && index < cJSON_GetArraySize(then); index++) {
            holds = holds_all_of(cJSON_GetArrayItem(now, index), cJSON_GetArrayItem(then, index));
        }
        return holds;
    }
    if (!cJSON_IsObject(then)) {
        return cJSON_Compare(now, then, true);
    }
    bool holds = true;
    for (const cJSON *member = then->child; member != NULL; member = member->next) {
        holds &= holds_all_of(cJSON_GetObjectItemCaseSensitive(now, member->string), member);
    }
    return holds;
}

/* Frees `written`. */
static void expect_all_of(char *written, const char *kept)
{
    cJSON *then = cJSON_Parse(kept);
    cJSON *now = cJSON_Parse(written);
    if (cJSON_HasObjectItem(then, "counted_ids")) { /* only a save has them */
        move_to_todays_layout(then);
    }
    cJSON_DeleteItemFromObject(then, "version");
    ck_assert(cJSON_GetArraySize(then) > 0 && holds_all_of(now, then));
    cJSON_Delete(now);
    cJSON_Delete(then);
    free(written);
}

TEST_EACH(a_save_of_version_1_loses_nothing_and_has_the_status_that_it_had, COUNT_OF(PLAYERS))
{
    OWNED profile player = kept_profile(_i);
    const file_content save = kept_file(_i, "save.json");
    const file_content status = kept_file(_i, "status.json");
    expect_all_of(save_write_with_balance(&player), save.bytes);
    expect_all_of(save_write_status(&player, SOME_DAY), status.bytes);
    free(save.bytes);
    free(status.bytes);
}

TEST(a_save_of_version_1_means_what_it_meant)
{
    OWNED profile player = kept_profile(0);
    const variant_data *ultimate = &player.variants[NF_ULTIMATE];
    const scoreline against_master = {.won = 1, .drawn = 1, .lost = 1, .hints = 3};
    ck_assert_mem_eq(&ultimate->record.rows[NF_MASTER], &against_master, sizeof(scoreline));
    ck_assert(rating_is_provisional(player.rating.latest, SOME_DAY) &&
              player.rating.latest.games == 0);
    ck_assert_int_eq(ultimate->slots[OPPONENT_COMPUTER].current.mode, GAME_CASUAL);
    ck_assert_uint_eq(player.settings[SETTING_LANGUAGE], CHOSEN_SPANISH);
    ck_assert_uint_eq(player.progress.puzzle_rating.latest.points, FIRST_RATING);
    ck_assert_uint_eq(progress_daily_streak(&player.progress, SOME_DAY + 4), 4);
    ck_assert(progress_is_done(&player.progress, NF_ULTIMATE, EXERCISE_PUZZLE, 4095));

    profile_set_opponent(&player, OPPONENT_COMPUTER);
    session_undo(at(&player));
    const nf_position hinted = position_after(NF_ULTIMATE, "e5 d4 b2");
    const nf_position shown = game_position(profile_game(&player));
    ck_assert(nf_position_equal(&shown, &hinted));
    session_count_hint(at(&player));
    ck_assert_uint_eq(ultimate->record.rows[NF_MASTER].hints, 3);
}

static void keep_last_ids(balance *totals, uint64_t most)
{
    const uint64_t dropped = totals->id_count > most ? totals->id_count - most : 0;
    totals->id_count -= dropped;
    memmove(totals->ids, totals->ids + dropped, totals->id_count * sizeof *totals->ids);
    memset(totals->ids + totals->id_count, 0, dropped * sizeof *totals->ids);
}

TEST_EACH(a_code_of_version_1_brings_all_that_the_save_beside_it_would, COUNT_OF(PLAYERS))
{
    OWNED profile sender = kept_profile(_i);
    const file_content code = kept_file(_i, "code.txt");
    OWNED profile incoming = {0};
    ck_assert_int_eq(code_read(code.bytes, code.length, &incoming).status, STORE_OK);
    free(code.bytes);
    OWNED profile by_code = new_player();
    OWNED profile directly = copy_of(&by_code);
    read_in(&by_code, &incoming);
    read_in(&directly, &sender);
    /* A code had only the last few of its save's ids. */
    for (size_t index = 0; index < directly.results.balance_count; index++) {
        keep_last_ids(&directly.results.balances[index], 16);
    }
    ck_assert(same_profile(&by_code, &directly));
}

TEST_EACH(each_past_game_of_version_1_loses_nothing, COUNT_OF(PLAYERS) - 1)
{
    const file_content file = kept_file(_i, "history.jsonl");
    for (char *line = strtok(file.bytes, "\n"); line != NULL; line = strtok(NULL, "\n")) {
        past_game ended;
        ck_assert_int_eq(history_line_read(line, strlen(line), &ended), LINE_GAME);
        expect_all_of(history_line_write(&ended), line);
    }
    free(file.bytes);
}

TEST(a_history_of_version_1_lists_all_its_games)
{
    past_games list;
    ck_assert_int_eq(history_read(VERSION_1 "/small", &list).status, STORE_OK);
    ck_assert(list.counts[NF_CLASSIC] == 3 && list.counts[NF_ULTIMATE] == 2);
    const past_game *against_master = &list.rows[NF_ULTIMATE][1];
    const game loaded = past_game_load(against_master);
    ck_assert(game_rival(&loaded).level == NF_MASTER && against_master->day == SOME_DAY + 2);
    ck_assert_int_eq(game_outcome(&loaded), COUNTED_WON);
    ck_assert_uint_eq(against_master->length, 49);
    past_games_free(&list);
}

TEST(a_game_file_of_version_1_opens_whole)
{
    const file_content file = kept_file(0, "game.ninefold");
    nf_transcript read;
    ck_assert_int_eq(nf_transcript_read(file.bytes, file.length, NF_CLASSIC, &read).status, NF_OK);
    free(file.bytes);
    const nf_position start = position_after(NF_ULTIMATE, "e5 d4");
    ck_assert(nf_position_equal(&read.start, &start) && read.white_first && read.move_count == 3);
    const char *moves = "b2 f4 h2";
    for (size_t index = 0; index < read.move_count; index++) {
        ck_assert_uint_eq(read.moves[index], next_move(NF_ULTIMATE, &moves));
    }
    ck_assert_str_eq(read.red, "Zo\xc3\xab");
    ck_assert_str_eq(read.white, "Ninefold \"Master\"");
    ck_assert_str_eq(read.date, "2024-03-05");
}
