#include "run.h"

#include <stdio.h>

/* As one argument, in which the path is quoted again in case it holds a space. */
#define PROGRAM(path, arguments) " \"'" path "' " arguments "\" "

TEST(a_match_reports_the_games_the_share_and_elo_from_the_side_of_a)
{
    const sentence report = answers("match hard beginner --games 21 --seed 1", "");
    const double wins = number_after(report.text, "wins ");
    const double draws = number_after(report.text, "draws ");
    ck_assert_double_eq(wins + draws + number_after(report.text, "losses "), 21);
    ck_assert_double_eq_tol(number_after(report.text, "Share: "), (wins + draws / 2) / 0.21, 0.06);
    ck_assert_double_gt(number_after(strstr(report.text, "Elo"), "interval "), 0);
}

TEST(perfect_players_draw_every_game_from_the_empty_board)
{
    const run_result *result = run("match expert expert --game classic --games 10 --empty-board");
    assert_holds(result->output, "wins 0, draws 10, losses 0\nShare: 50.0%");
    assert_holds(result->errors, "10/10");
}

/* Between perfect players the opening decides, so each win has its loss. */
TEST(each_opening_is_played_from_both_sides)
{
    const sentence report = answers("match expert expert --game classic --games 40 --seed 1", "");
    ck_assert_double_gt(number_after(report.text, "wins "), 0);
    ck_assert_double_eq(number_after(report.text, "wins "), number_after(report.text, "losses "));
}

TEST(a_can_be_kept_as_the_first_player)
{
    const char *sent =
        run("match" PROGRAM(FAKE_ENGINE, "echo") "easy --games 3 --a-first --empty-board")->errors;
    ck_assert_uint_eq(count_of(sent, "position startpos\n"), 3);
}

TEST(each_side_can_have_limits_of_its_own)
{
    const char *sent =
        run("match" PROGRAM(FAKE_ENGINE, "echo") "easy --games 1 --time 7 "
                                                 "--nodes-a 9 --threads 2 --threads-b 3")
            ->errors;
    assert_holds(sent, "ugi\nsetoption name Threads value 2\nuginewgame\nisready\n");
    assert_holds(sent, "\ngo nodes 9\n");
    sent = run("match easy" PROGRAM(
                   FAKE_ENGINE, "echo") "--games 1 --time 7 --nodes-a 9 --threads 2 --threads-b 3")
               ->errors;
    assert_holds(sent, "setoption name Threads value 3\n");
    assert_holds(sent, "\ngo movetime 7\n");
    assert_holds(sent, "\nquit\n");
}

TEST_EACH(a_level_plays_the_same_games_as_a_program_and_within_the_match, 2)
{
    char arguments[1024];
    const char *flags = _i == 0 ? "--game classic" : "--nodes 200";
    snprintf(arguments, sizeof arguments, "match easy expert --games 20 --seed 4 %s", flags);
    const sentence within = answers(arguments, "");
    snprintf(arguments, sizeof arguments, "match%s%s--games 20 --seed 4 %s",
             PROGRAM(ENGINE_PROGRAM, "--level easy"), PROGRAM(ENGINE_PROGRAM, "--level expert"),
             flags);
    assert_holds(run(arguments)->output, strstr(within.text, ": 20 games"));
}

TEST(a_sequential_test_stops_as_soon_as_it_is_sure)
{
    const sentence better = answers("match medium beginner --games 9999 --sprt 0,20 --seed 1", "");
    assert_holds(better.text, "SPRT: passed");
    ck_assert_double_lt(number_after(better.text, "beginner: "), 200);
    assert_holds(run("match beginner medium --games 9999 --sprt 0,20 --seed 1")->output,
                 "SPRT: failed");
    assert_holds(run("match easy easy --games 4 --sprt -2.5,2.5")->output, "SPRT: undecided");
}

static const char *const faults[][2] = {
    {PROGRAM(FAKE_ENGINE, "crash"),
     "it ended on signal 9 before it sent bestmove. The game so far"},
    {PROGRAM(FAKE_ENGINE, "leave"), "it ended with exit status 7 before it sent bestmove"},
    {PROGRAM(FAKE_ENGINE, "hang") "--patience 500", "it hung: "},
    {PROGRAM(FAKE_ENGINE, "babble") "--patience 500", "it hung: "},
    {PROGRAM(FAKE_ENGINE, "cheat"), "it played 'a1': "},
    {PROGRAM(FAKE_ENGINE, "mumble"), "it played '%s': a move is a column letter"},
    {PROGRAM(ENGINE_PROGRAM, "--bad"), "exit status 2 before it sent ugiok"},
    {PROGRAM(ENGINE_PROGRAM, "; true"), "there is no command ';'"},
    {"hardd", "neither a level (beginner, easy, "},
    {"\"sh -c 'exit 127'\"", "neither a level (beginner, easy, "},
    {"''", "the command is empty"},
    {"\"open 'quote\"", "never closed"},
};

TEST_EACH(a_program_that_fails_ends_the_match_and_is_named, COUNT_OF(faults))
{
    char arguments[1024];
    snprintf(arguments, sizeof arguments, "match --games 4 --time 1 easy %s", faults[_i][0]);
    const run_result *result = run(arguments);
    assert_holds(result->errors, "ninefold-engine: B (");
    assert_holds(result->errors, faults[_i][1]);
    ck_assert_int_eq(result->status, EXIT_FAILED);
    ck_assert_str_eq(result->output, "");
}
