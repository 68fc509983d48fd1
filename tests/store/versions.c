/* The files in version-N/ are as that format version wrote them. They are never regenerated, and
 * must open whole in every later release. */
#include "disk.h"
#include "store/code/code.h"
#include "store/disk/history.h"
#include "store/save/save.h"

#include <cJSON.h>

#define VERSION_1 KEPT_FILES "/version-1"

static file_content kept_file(const char *path)
{
    file_content content;
    ck_assert_int_eq(file_read(path, &content).status, STORE_OK);
    return content;
}

static profile kept_profile(void)
{
    profile player;
    ck_assert_int_eq(folder_peek(VERSION_1, &player).outcome, LOADED_SAVE);
    return player;
}

/* Later versions may add members, but not lose or change any. */
static bool holds_all_of(const cJSON *now, const cJSON *then)
{
    if (!cJSON_IsObject(then)) {
        return cJSON_Compare(now, then, true);
    }
    bool holds = true;
    for (const cJSON *member = then->child; member != NULL; member = member->next) {
        holds &= holds_all_of(cJSON_GetObjectItemCaseSensitive(now, member->string), member);
    }
    return holds;
}

TEST(a_save_of_version_1_loses_nothing_when_it_is_opened_and_saved)
{
    const profile player = kept_profile();
    const file_content kept = kept_file(VERSION_1 "/save.json");
    char *text = save_write(&player);
    cJSON *then = cJSON_Parse(kept.bytes);
    cJSON *now = cJSON_Parse(text);
    cJSON_DeleteItemFromObject(then, "version");
    ck_assert(holds_all_of(now, then));
    cJSON_Delete(now);
    cJSON_Delete(then);
    free(text);
    free(kept.bytes);
}

TEST(a_save_of_version_1_means_what_it_meant)
{
    profile player = kept_profile();
    const shelf *ultimate = &player.shelves[NF_ULTIMATE];
    const score against_master = {.won = 1, .drawn = 1, .lost = 1, .hints = 3};
    ck_assert_mem_eq(&ultimate->record.levels[NF_MASTER], &against_master, sizeof(score));
    ck_assert_uint_eq(player.settings[SETTING_LANGUAGE], CHOSEN_SPANISH);
    ck_assert_uint_eq(progress_daily_streak(&player.progress, SOME_DAY + 4), 4);
    ck_assert(progress_is_done(&player.progress, NF_ULTIMATE, EXERCISE_PUZZLE, 4095));

    profile_set_opponent(&player, OPPONENT_COMPUTER);
    turns_undo(&player);
    const nf_position hinted = position_after(NF_ULTIMATE, "e5 d4 b2");
    const nf_position shown = game_position(profile_game(&player));
    ck_assert(nf_position_equal(&shown, &hinted));
    turns_count_hint(&player);
    ck_assert_uint_eq(ultimate->record.levels[NF_MASTER].hints, 3);
}

TEST(a_code_of_version_1_brings_all_that_the_save_beside_it_would)
{
    const profile sender = kept_profile();
    const file_content code = kept_file(VERSION_1 "/code.txt");
    profile incoming;
    ck_assert_int_eq(code_read(code.bytes, code.length, &incoming).status, STORE_OK);
    free(code.bytes);
    profile by_code = new_player();
    profile directly = by_code;
    merge_profiles(&by_code, &incoming, &(random_stream){1});
    merge_profiles(&directly, &sender, &(random_stream){1});
    ck_assert(same_profile(&by_code, &directly));
}

TEST(a_history_of_version_1_lists_all_its_games)
{
    past_games list;
    ck_assert_int_eq(history_read(VERSION_1, &list).status, STORE_OK);
    ck_assert(list.counts[NF_CLASSIC] == 3 && list.counts[NF_ULTIMATE] == 2);
    const past_game *against_master = &list.rows[NF_ULTIMATE][1];
    ck_assert(against_master->level == NF_MASTER && against_master->day == SOME_DAY + 2);
    ck_assert_int_eq(past_game_outcome(against_master), COUNTED_WON);
    ck_assert_uint_eq(against_master->length, 49);
    past_games_free(&list);
}

TEST(a_game_file_of_version_1_opens_whole)
{
    const file_content file = kept_file(VERSION_1 "/game.ninefold");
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
