/* `ninefold --import` and `--status`, on saves and codes that earlier releases wrote, and on long
 * ones. */
#include "app/commands.h"
#include "store/careers.h"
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
static const char *run_to(exit_status expected, flags given)
{
    const file_path output = scratch_path("output");
    const file_path errors = scratch_path("errors");
    ck_assert_ptr_nonnull(freopen(output.text, "w", stdout));
    ck_assert(expected == EXIT_DONE || freopen(errors.text, "w", stderr) != NULL);
    given.data_dir = scratch_folder();
    ck_assert_int_eq(commands_run(&given, random_next(&game_ids)), expected);
    return scratch_read("output");
}

static const char *run(flags given)
{
    return run_to(EXIT_DONE, given);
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

#define FAULTS KEPT_FILES "/version-2/faults/"

static void begin_with_file(const char *path)
{
    file_content content;
    ck_assert_int_eq(file_read(path, &content).status, STORE_OK);
    scratch_clear();
    scratch_write_text("save.json", content.bytes);
    free(content.bytes);
}

static const char *import_file_to(exit_status expected, const char *path)
{
    ck_assert_ptr_nonnull(freopen(path, "r", stdin));
    return run_to(expected, (flags){.command = COMMAND_IMPORT, .code = "-"});
}

static const char *import_file(const char *path)
{
    return import_file_to(EXIT_DONE, path);
}

/* The caller frees it. */
static char *exported(void)
{
    return strdup(run((flags){.command = COMMAND_EXPORT}));
}

/* Frees `code`. */
static const char *import_text_to(exit_status expected, char *code)
{
    const file_path path = scratch_path("code.txt");
    scratch_write_text("code.txt", code);
    free(code);
    return import_file_to(expected, path.text);
}

TEST(of_two_old_totals_both_machines_keep_the_same_and_say_what_is_left_out_and_why)
{
    begin_with_file(FAULTS "two-losses.save.json");
    char *losers_code = exported();
    const char *output = import_file(FAULTS "two-wins.code.txt");
    assert_says(output, "the code's (3 won) is kept, and yours (1 won, 2 lost) is left out");
    assert_says(output, "the code's (1028) is kept, and yours (463) is left out");
    assert_says(output, "can't be added");
    OWNED profile loser = saved();

    scratch_clear();
    import_file(FAULTS "two-wins.code.txt");
    output = import_text_to(EXIT_DONE, losers_code);
    assert_says(output, "yours (3 won) is kept, and the code's (1 won, 2 lost) is left out");
    assert_says(output, "yours (1028) is kept, and the code's (463) is left out");
    assert_says(output, "can't be added");
    OWNED profile winner = saved();
    ck_assert(same_results(&loser.results, &winner.results));
    ck_assert(loser.rating.latest.points == 1028 && winner.rating.latest.points == 1028);
}

TEST(a_game_that_was_finished_on_the_laptop_gives_way_to_the_live_one)
{
    begin_with_file(FAULTS "desk.save.json");
    assert_says(import_file(FAULTS "laptop.code.txt"), "game of 20 moves takes its place");
    OWNED profile after = saved();
    ck_assert(profile_game(&after)->shown == 20 && profile_game(&after)->counted == NOT_COUNTED);
    ck_assert(record_games(record_of(&after)) == 1 && after.rating.latest.points == 941);
}

TEST(an_import_that_changes_the_chosen_level_leaves_the_game_against_hard)
{
    begin_with_file(FAULTS "hard.save.json");
    OWNED profile before = saved();
    import_file(FAULTS "classic-only.code.txt");
    OWNED profile after = saved();
    ck_assert_int_eq(profile_variant(&after)->levels[LEVEL_OF_COMPUTER], NF_EASY);
    ck_assert_int_eq(game_rival(profile_game(&after)).level, NF_HARD);
    ck_assert(same_game(profile_game(&after), profile_game(&before)));
}

TEST(twenty_thousand_results_are_exported_and_imported)
{
    OWNED profile sender = veteran(20000);
    scratch_save(&sender);
    char *code = exported();
    scratch_clear();
    assert_says(import_text_to(EXIT_DONE, strdup(code)), "adds 20000 results");
    OWNED profile receiver = saved();
    ck_assert(same_results(&receiver.results, &sender.results));
    assert_says(import_text_to(EXIT_DONE, code), "changes nothing");
}

TEST(a_profile_that_is_too_long_for_a_code_is_told_so_and_still_saves)
{
    OWNED profile player = veteran(100000);
    scratch_save(&player);
    ck_assert_str_eq(run_to(EXIT_FAILED, (flags){.command = COMMAND_EXPORT}), "");
    assert_says(scratch_read("errors"), "more games than a code can carry");
    ck_assert(scratch_holds(&player));
}

TEST(an_import_that_would_pass_the_limit_is_told_so_and_changes_nothing)
{
    OWNED profile sender = veteran(40000);
    scratch_save(&sender);
    char *code = exported();
    OWNED profile receiver = veteran(40000);
    scratch_save(&receiver);
    import_text_to(EXIT_FAILED, code);
    assert_says(scratch_read("errors"), "more games than a code can carry");
    ck_assert(scratch_holds(&receiver) && *scratch_read("before-import.json") == '\0');
}
