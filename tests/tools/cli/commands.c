/* The command line, perft, solve, calibrate and bench. */
#include "run.h"

#include "tools/cli/common/flags.h"

static void assert_prints(const char *arguments, const char *expected)
{
    const sentence output = answers(arguments, "");
    ck_assert_str_eq(output.text, expected);
}

TEST(the_version_is_that_of_the_library)
{
    const sentence expected = describe("ninefold-engine %s", nf_version());
    assert_holds(run("--version")->output, expected.text);
}

TEST(the_help_names_every_command_and_flag)
{
    const run_result *help = run("match --help");
    ck_assert_int_eq(help->status, EXIT_DONE);
    static const char *const commands[] = {"UGI", "perft", "solve", "match", "calibrate", "bench"};
    for (size_t index = 0; index < COUNT_OF(commands); index++) {
        assert_holds(help->output, commands[index]);
    }
    for (flag which = 0; which < FLAG_COUNT; which++) {
        assert_holds(help->output, flag_name(which));
    }
}

static const struct {
    const char *arguments;
    exit_status status;
    const char *cause;
} bad_calls[] = {
    {"dance", EXIT_WRONG_CALL, "no command 'dance'"},
    {"%s%n\033", EXIT_WRONG_CALL, "no command '%s%n '"},
    {"--gam classic", EXIT_WRONG_CALL, "no flag '--gam'"},
    {"--thr 2", EXIT_WRONG_CALL, "no flag '--thr'"},
    {"--lev=easy", EXIT_WRONG_CALL, "no flag '--lev=easy'"},
    {"-hx", EXIT_WRONG_CALL, "no flag '-hx'"},
    {"-x", EXIT_WRONG_CALL, "no flag '-x'"},
    {"--game", EXIT_WRONG_CALL, "--game needs a value"},
    {"--game chess", EXIT_WRONG_CALL, "no game 'chess'"},
    {"--level wizard", EXIT_WRONG_CALL, "no level 'wizard'; its levels are beginner, easy,"},
    {"--level master --game classic", EXIT_WRONG_CALL, "classic has no level 'master'"},
    {"--help=1", EXIT_WRONG_CALL, "--help takes no value"},
    {"--threads 65", EXIT_WRONG_CALL, "from 1 to 64, not '65'"},
    {"--games 3", EXIT_WRONG_CALL, "ugi does not take --games"},
    {"perft", EXIT_WRONG_CALL, "perft needs DEPTH"},
    {"perft -1", EXIT_WRONG_CALL, "DEPTH needs a whole number from 0 to 81, not '-1'"},
    {"perft e5", EXIT_WRONG_CALL, "not 'e5'"},
    {"perft 1 --time 5", EXIT_WRONG_CALL, "perft does not take --time"},
    {"bench e5", EXIT_WRONG_CALL, "bench does not take 'e5'"},
    {"match easy", EXIT_WRONG_CALL, "match needs A B"},
    {"match easy hard", EXIT_WRONG_CALL, "match needs --games"},
    {"match easy hard medium --games 2", EXIT_WRONG_CALL, "does not take 'medium'"},
    {"match easy master --games 2 --game classic", EXIT_WRONG_CALL, "no level 'master'"},
    {"match easy easy --games 2 --sprt 5", EXIT_WRONG_CALL, "such as 0,10, not '5'"},
    {"match easy easy --games 2 --sprt 5,5", EXIT_WRONG_CALL, "not '5,5'"},
    {"match easy easy --games 2 --sprt 0,nan", EXIT_WRONG_CALL, "not '0,nan'"},
    {"match easy easy --games 2 --sprt 0,5x", EXIT_WRONG_CALL, "not '0,5x'"},
    {"perft 1 e5 a1", EXIT_FAILED, "Move 1, a1, cannot be played: the move before it points"},
    {"solve --game classic e5", EXIT_FAILED, "Move 1, e5, cannot be played: that square is off"},
    {"solve e5 d4 what", EXIT_FAILED, "Move 2, what, cannot be played: a move is a column"},
};

TEST_EACH(a_bad_call_names_its_cause_on_standard_error, COUNT_OF(bad_calls))
{
    const run_result *result = run(bad_calls[_i].arguments);
    assert_holds(result->errors, bad_calls[_i].cause);
    ck_assert_int_eq(result->status, bad_calls[_i].status);
    ck_assert_str_eq(result->output, "");
}

static const char *const number_flags[] = {
    "--seed",    "--time",      "--time-a",    "--time-b", "--nodes", "--nodes-a", "--nodes-b",
    "--threads", "--threads-a", "--threads-b", "--games",  "--jobs",  "--patience"};

TEST_EACH(every_number_flag_refuses_what_is_not_its_number, COUNT_OF(number_flags))
{
    static const char *const values[] = {"", "=", " -1", " 1.5", " 5s", " 18446744073709551616"};
    for (size_t index = 0; index < COUNT_OF(values); index++) {
        const sentence arguments =
            describe("match easy easy --games 2 %s%s", number_flags[_i], values[index]);
        const sentence cause = describe("%s needs a whole number", number_flags[_i]);
        const run_result *result = run(arguments.text);
        assert_holds(result->errors, cause.text);
        ck_assert_int_eq(result->status, EXIT_WRONG_CALL);
    }
}

TEST(perft_prints_the_count_alone)
{
    assert_prints("perft 0", "1\n");
    assert_prints("perft 4", "55080\n");
    assert_prints("perft 1 E5", "8\n");
    assert_prints("perft 1 'd4 b2' f6 h8 e5", "70\n");
}

TEST(flags_may_stand_anywhere_and_names_take_any_case)
{
    assert_prints("--game Classic perft 2", "72\n");
    assert_prints("perft 2 --game=CLASSIC b2", "56\n");
}

TEST(solve_gives_each_legal_move_its_result)
{
    assert_prints("solve --game classic a1", "b1 loss\nc1 loss\na2 loss\nb2 draw\nc2 loss\n"
                                             "a3 loss\nb3 loss\nc3 loss\n");
    assert_prints("solve --game classic a1 a2 b1 b2",
                  "c1 win\nc2 draw\na3 loss\nb3 loss\nc3 loss\n");
}

TEST(solve_says_unknown_for_what_it_cannot_prove_within_its_limit)
{
    ck_assert_uint_eq(count_of(run("solve --time 10 e5")->output, " unknown\n"), 8);
}

TEST(solve_has_nothing_to_list_once_the_game_is_over)
{
    assert_prints("solve --game classic a1 a2 b1 b2 c1", "");
}

TEST(calibrate_prints_one_table_for_each_game_and_nothing_else)
{
    const char *tables = run("calibrate --games 4 --nodes 500")->output;
    const char *start = "### Classic\n\n| Level | Won | Drawn | Lost |\n|---|---|---|---|\n| Beg";
    ck_assert_int_eq(strncmp(tables, start, strlen(start)), 0);
    assert_holds(tables, "% | 0.0% |\n\n### Ultimate\n\n"
                         "| Level | Against | Games | Won | Drawn | Lost | Share |\n"
                         "|---|---|---|---|---|---|---|\n| Easy | Beginner | 4 | ");
    const size_t rows = nf_level_strongest(NF_CLASSIC) + 1 + nf_level_strongest(NF_ULTIMATE);
    ck_assert_uint_eq(count_of(tables, "% |\n"), rows);
    ck_assert_uint_eq(count_of(tables, "\n"), rows + 9);
}

/* The exact shares follow from the rules of the levels and of the reference opponent. Over 2,000
 * games, three standard deviations are 3.3 points at most. */
TEST(the_classic_table_is_repeatable_and_near_the_exact_shares)
{
    const sentence table = answers("calibrate --game classic", "");
    ck_assert_double_eq_tol(number_after(table.text, "| Beginner |"), 22.9, 3.3);
    ck_assert_double_eq_tol(number_after(table.text, "| Easy |"), 33.4, 3.3);
    ck_assert_double_eq_tol(number_after(table.text, "| Expert |"), 61.2, 3.3);
    assert_prints("calibrate --game classic --jobs 2", table.text);
}

TEST(bench_counts_the_same_nodes_when_limited_by_nodes)
{
    const sentence first = answers("bench --nodes 3000", "");
    const sentence second = answers("bench --nodes 3000", "");
    ck_assert_double_gt(number_after(first.text, "nodes: "), 3000);
    ck_assert_double_eq(number_after(first.text, "nodes: "), number_after(second.text, "nodes: "));
    ck_assert_double_gt(number_after(first.text, "nodes a second: "), 0);
    ck_assert_double_gt(number_after(first.text, "depth after e5 d4: "), 1);
    assert_holds(first.text, "vector instructions: ");
}
