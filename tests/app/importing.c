/* `ninefold --import` and `--status`, on saves and codes that the first release wrote. */
#include "app/commands.h"
#include "store/scratch.h"

#include <stdio.h>

static file_content kept(const char *name, const char *ending)
{
    char path[PATH_SIZE];
    snprintf(path, sizeof path, "%s/version-1/imports/%s%s", KEPT_FILES, name, ending);
    file_content content;
    ck_assert_int_eq(file_read(path, &content).status, STORE_OK);
    return content;
}

static profile saved(void)
{
    profile player = {0};
    ck_assert_int_eq(folder_peek(scratch_folder(), &player).outcome, LOADED_SAVE);
    return player;
}

static void begin_with(const char *save)
{
    const file_content content = kept(save, ".save.json");
    scratch_write_text("save.json", content.bytes);
    free(content.bytes);
}

/* What it printed. */
static const char *run(flags given)
{
    const file_path output = scratch_path("output");
    ck_assert_ptr_nonnull(freopen(output.text, "w", stdout));
    given.data_dir = scratch_folder();
    ck_assert_int_eq(commands_run(&given, random_next(&game_ids)), EXIT_DONE);
    return scratch_read("output");
}

static const char *import(const char *code)
{
    const file_content content = kept(code, ".code.txt");
    const char *output = run((flags){.command = COMMAND_IMPORT, .code = content.bytes});
    free(content.bytes);
    return output;
}

#define assert_says(output, text) ck_assert_ptr_nonnull(strstr(output, text))

static int refuse_to_write(const char *call)
{
    ck_assert_ptr_null(strstr("create write rename", call));
    return 0;
}

TEST(an_import_that_changes_nothing_writes_nothing)
{
    begin_with("won40");
    assert_says(import("lost41"), "the code's (41 lost) is kept, and yours (40 won) is left out");
    disk_interfere = refuse_to_write;
    assert_says(import("lost41"), "nothing");
}

TEST(the_way_back_from_each_import_survives_the_later_ones)
{
    begin_with("won40");
    OWNED profile first = saved();
    import("lost41");
    OWNED profile second = saved();
    import("game40");
    OWNED profile third = saved();
    import("future-daily");
    ck_assert(scratch_file_holds("before-import-1.json", &first));
    ck_assert(scratch_file_holds("before-import-2.json", &second));
    ck_assert(scratch_file_holds("before-import.json", &third));
}

TEST(a_later_stage_of_the_game_on_the_board_takes_its_place)
{
    begin_with("game4");
    assert_says(import("game40"), "from 4 moves to 40 moves");
    OWNED profile after = saved();
    ck_assert_uint_eq(after.variants[NF_ULTIMATE].slots[OPPONENT_FRIEND].current.shown, 40);
}

TEST(a_game_whose_moves_are_all_undone_stays_as_the_summary_says)
{
    begin_with("undone");
    OWNED profile before = saved();
    assert_says(import("undone"), "yours stays on the board");
    OWNED profile after = saved();
    ck_assert(same_game(&after.variants[NF_ULTIMATE].slots[OPPONENT_COMPUTER].current,
                        &before.variants[NF_ULTIMATE].slots[OPPONENT_COMPUTER].current));
}

TEST(a_daily_puzzle_from_the_future_leaves_the_streak_alone)
{
    enum { DAY_AFTER_THE_STREAK = 20813 /* 2026-12-26 */ };
    begin_with("streak200");
    import("future-daily");
    OWNED profile after = saved();
    ck_assert_uint_eq(progress_daily_streak(&after.progress, DAY_AFTER_THE_STREAK), 200);
}

TEST(into_an_empty_profile_the_summary_is_short_and_says_what_stays_behind)
{
    file_content code;
    ck_assert_int_eq(file_read(KEPT_FILES "/version-1/veteran/code.txt", &code).status, STORE_OK);
    const char *output = run((flags){.command = COMMAND_IMPORT, .code = code.bytes});
    free(code.bytes);
    uint32_t lines = 0;
    for (const char *letter = output; *letter != '\0'; letter++) {
        lines += *letter == '\n';
    }
    ck_assert_uint_le(lines, 3);
    assert_says(output, "past games");
}
