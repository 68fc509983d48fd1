/* The program through pipes while it searches, and matches with several jobs. */
#include "run.h"

#include "base/clock.h"
#include "platform/process.h"

#include <stdio.h>

/* Only a guard against hanging. */
static uint64_t deadline(void)
{
    return clock_milliseconds() + 120000;
}

static void say(process *engine, const char *lines)
{
    ck_assert_int_eq(process_write(engine, lines, deadline()), PROCESS_OK);
}

static process *start_engine(const char *lines)
{
    process *engine = process_start((char *[]){ENGINE_PROGRAM, NULL});
    ck_assert_ptr_nonnull(engine);
    say(engine, lines);
    return engine;
}

/* Nothing but a search's progress may come first. */
static void expect(process *engine, const char *start)
{
    char line[PROCESS_LINE_SIZE];
    for (;;) {
        ck_assert_int_eq(process_read_line(engine, line, deadline()), PROCESS_OK);
        if (strncmp(line, start, strlen(start)) == 0) {
            return;
        }
        ck_assert_msg(strstr(line, "info depth ") == line, "<%s> came before <%s>", line, start);
    }
}

static void expect_a_clean_end(process *engine)
{
    char line[PROCESS_LINE_SIZE];
    process_close_input(engine);
    ck_assert_int_eq(process_read_line(engine, line, deadline()), PROCESS_GONE);
    const process_end end = process_finish(engine, deadline());
    ck_assert(!end.by_signal);
    ck_assert_int_eq(end.code, EXIT_DONE);
}

TEST_EACH(isready_and_stop_are_answered_during_a_search, 2)
{
    process *engine = start_engine(_i == 0 ? "go infinite\n" : "go movetime 4000000000\n");
    expect(engine, "info depth ");
    say(engine, "isready\n");
    expect(engine, "readyok");
    say(engine, "stop\n");
    expect(engine, "bestmove ");
    say(engine, "stop\nisready\n");
    expect(engine, "readyok");
    expect_a_clean_end(engine);
}

TEST(lines_during_a_search_apply_to_the_next_one)
{
    process *engine = start_engine("setoption name Threads value 2\ngo infinite\n");
    expect(engine, "info depth ");
    say(engine, "setoption name Hash value 2\nsetoption name Game value classic\n"
                "position fen xx1/oo1/3 x\nquery p1turn\n");
    expect(engine, "response true");
    say(engine, "go\n");
    expect(engine, "bestmove ");
    expect(engine, "bestmove c1");
    expect_a_clean_end(engine);
}

TEST(an_infinite_search_keeps_even_a_proved_answer_until_stop)
{
    process *engine =
        start_engine("position fen xxxxxxxx1/9/9/oo1oo1oo1/9/9/oo7/9/9 x 3\ngo infinite\n");
    expect(engine, "info depth ");
    for (int round = 0; round < 100; round++) {
        say(engine, "isready\n");
        expect(engine, "readyok");
    }
    say(engine, "stop\n");
    expect(engine, "bestmove i1");
    expect_a_clean_end(engine);
}

TEST(a_fixed_depth_level_answers_an_infinite_search_unasked)
{
    process *engine = start_engine("setoption name Level value medium\ngo infinite\n");
    expect(engine, "bestmove ");
    expect_a_clean_end(engine);
}

TEST(a_stop_does_not_reach_the_search_after_it)
{
    process *engine = start_engine("setoption name Level value expert\ngo infinite\nstop\n"
                                   "go depth 6\n");
    expect(engine, "bestmove ");
    expect(engine, "info depth 6 ");
    expect(engine, "bestmove ");
    expect_a_clean_end(engine);
}

TEST(every_one_of_a_flood_of_searches_gets_its_bestmove)
{
    enum { ROUNDS = 200 };
    process *engine = start_engine("");
    for (int round = 0; round < ROUNDS; round++) {
        say(engine, "go infinite\ngo depth 1\ngo movetime 4000000000\nstop\n");
        /* Reading a little behind keeps the queue full without filling the pipe. */
        for (int answer = 0; answer < (round < ROUNDS / 2 ? 0 : 6); answer++) {
            expect(engine, "bestmove ");
        }
    }
    expect_a_clean_end(engine);
}

TEST(the_number_of_jobs_does_not_change_a_seeded_match)
{
    const char *match = "match expert medium --games 400 --nodes 300 --seed 9 --sprt 0,60";
    const sentence with_jobs = describe("%s --jobs 4", match);
    const sentence alone = answers(match, "");
    const sentence together = answers(with_jobs.text, "");
    ck_assert_str_eq(together.text, alone.text);
}

TEST(jobs_each_run_their_own_programs)
{
    const sentence output = answers(
        "match \"'" ENGINE_PROGRAM "' --level easy\" easy --games 12 --jobs 3 --nodes 100", "");
    assert_holds(output.text, ": 12 games");
}
