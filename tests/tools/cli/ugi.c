/* UGI, a line at a time. What needs a search to be under way is in threads.c. */
#include "run.h"

#include "tools/cli/ugi/ugi.h"

#include <regex.h>
#include <stdio.h>

static void assert_answers(const char *arguments, const char *input, const char *expected)
{
    const sentence output = answers(arguments, input);
    ck_assert_str_eq(output.text, expected);
}

static void assert_matches(const char *text, const char *pattern)
{
    regex_t compiled;
    ck_assert_int_eq(regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB), 0);
    ck_assert_msg(regexec(&compiled, text, 0, NULL, 0) == 0, "<%.1000s> is not <%s>", text,
                  pattern);
    regfree(&compiled);
}

TEST(ugi_gives_the_name_and_six_options)
{
    assert_matches(run_with_input("--level hard --threads 2 --seed 7", "ugi\n")->output,
                   "^id name Ninefold [0-9.]+\n"
                   "option name Game type combo default ultimate var classic var ultimate\n"
                   "option name Level type combo default hard( var [a-z]+){5,}\n"
                   "option name Rating type spin default 0 min 0 max [0-9]{4}\n"
                   "option name Threads type spin default 2 min 1 max 64\n"
                   "option name Hash type spin default 16 min 1 max 4096\n"
                   "option name Seed type string default 7\n"
                   "ugiok\n$");
}

TEST(the_level_is_the_strongest_unless_asked)
{
    const sentence line =
        describe("Level type combo default %s ", nf_level_name(nf_level_strongest(NF_ULTIMATE)));
    assert_holds(run_with_input("", "ugi")->output, line.text);
}

TEST(orders_that_need_no_answer_get_none)
{
    assert_answers("",
                   "setoption name threads value 2\nsetoption name HASH value 1\n"
                   "setoption name Seed value random\nsetoption name Level value Easy\n"
                   "uginewgame\nposition startpos\nposition startpos moves\nstop\n\n \t\n"
                   "position fen 9/9/9/3o5/4x4/9/9/9/9 x 1 moves\nisready\nquit\nisready\n",
                   "readyok\n");
}

TEST(windows_line_ends_a_mark_and_a_missing_last_line_end_are_read)
{
    assert_answers("", "\xef\xbb\xbfisready\r\n\tposition  startpos moves E5\r\nquery p1turn",
                   "readyok\nresponse false\n");
}

static const char *const queries[][2] = {
    {"", "response true\nresponse false\nresponse none\n"},
    {"b2", "response false\nresponse false\nresponse none\n"},
    {"a1 a2 b1 b2 c1", "response false\nresponse true\nresponse p1win\n"},
    {"a1 a2 b1 b2 c3 c2", "response true\nresponse true\nresponse p2win\n"},
    {"a1 b2 c3 b1 b3 a3 c1 c2 a2", "response false\nresponse true\nresponse draw\n"},
};

TEST_EACH(queries_tell_the_turn_and_the_result, COUNT_OF(queries))
{
    char input[256];
    snprintf(input, sizeof input,
             "position startpos moves %s\nquery p1turn\nquery gameover\nquery result\n",
             queries[_i][0]);
    assert_answers("--game classic", input, queries[_i][1]);
}

TEST(the_game_option_changes_the_rules_and_keeps_a_level_that_can_play)
{
    assert_answers("", "setoption name game value classic\nposition fen xx1/oo1/3 x\ngo\n",
                   "bestmove c1\n");
}

TEST(a_new_game_starts_from_the_empty_board)
{
    assert_answers("", "position startpos moves e5\nuginewgame\nquery p1turn\n", "response true\n");
}

static const char *const searches[] = {
    "go movetime 20",
    "go movetime 0",
    "go depth 3",
    "go nodes 1",
    "go nodes 2000",
    "go p1time 300 p2time 300",
    "go p1time 0 p2time 900000 p1inc 0 p2inc 900000",
    "go infinite",
    "go infinite\nstop\nstop",
    "go movetime 4000000000\nquit",
    "setoption name Level value hard\ngo movetime 4000000000",
};

TEST_EACH(a_search_gives_info_lines_and_then_one_legal_bestmove, COUNT_OF(searches))
{
    char input[256];
    snprintf(input, sizeof input, "position fen 9/9/9/9/4x4/9/9/9/9 o 5 moves d4\n%s\n",
             searches[_i]);
    assert_matches(run_with_input("", input)->output,
                   "^(info depth [0-9]+ score cp -?[0-9]+ nodes [0-9]+ time [0-9]+ "
                   "pv( [a-i][1-9])+\n)+bestmove [a-c][1-3]\n$");
}

TEST(a_limited_search_finishes_at_the_end_of_input)
{
    const char *output = run_with_input("--level expert", "go depth 7\n")->output;
    assert_holds(output, "info depth 7 ");
    ck_assert_uint_eq(count_of(output, "info depth 8 "), 0);
}

TEST(the_score_is_the_movers)
{
    const char *ahead = "position fen xxx6/9/9/3xxx3/9/9/o2o2o2/o2o2o2/9 x -\ngo depth 1\n";
    const char *behind = "position fen ooo6/9/9/3ooo3/9/9/x2x2x2/x2x2x2/9 x -\ngo depth 1\n";
    const char *second = "position fen ooo6/9/9/3ooo3/9/9/x2x2x2/x2x2x2/2x6 o -\ngo depth 1\n";
    ck_assert_double_gt(number_after(run_with_input("--level expert", ahead)->output, "cp "), 0);
    ck_assert_double_lt(number_after(run_with_input("--level expert", behind)->output, "cp "), 0);
    ck_assert_double_gt(number_after(run_with_input("--level expert", second)->output, "cp "), 0);
}

TEST(a_finished_game_has_no_best_move)
{
    assert_answers("--game classic", "position fen xxx/oo1/3 o\ngo infinite\ngo depth 1\n",
                   "bestmove none\nbestmove none\n");
}

TEST(a_seed_repeats_a_run_and_no_seed_varies_it)
{
    const char *input = "go\ngo\ngo\ngo\ngo\ngo\ngo\ngo\ngo\ngo\ngo\ngo\n";
    char seeded[128];
    snprintf(seeded, sizeof seeded, "setoption name Seed value 5\n%s", input);
    const sentence first = answers("--level beginner --seed 5", input);
    assert_answers("--level beginner", seeded, first.text);

    const sentence unseeded = answers("--level beginner", input);
    const sentence again = answers("--level beginner", input);
    ck_assert_str_ne(unseeded.text, again.text);
}

TEST(the_nodes_flag_stands_in_for_a_move_time)
{
    const sentence limited = answers("--seed 3", "go nodes 5000\ngo nodes 5000\n");
    assert_answers("--seed 3 --nodes 5000", "go movetime 4000000000\ngo\n", limited.text);
}

static const char *const out_of_time[][2] = {
    {"--rating 2270", "go p1time 0 p2time 0\n"},
    {"--rating 2270", "go movetime 1\n"},
    {"--rating 2270 --nodes 4000000", "go p1time 0 p2time 0\n"},
    {"--nodes 4000000", "go p1time 0 p2time 0\n"},
};

/* Each has a millisecond. A slow machine searches even less, so only an ignored limit can fail. */
TEST_EACH(a_budget_of_nodes_gives_way_to_the_clock, COUNT_OF(out_of_time))
{
    const char *output = run_with_input(out_of_time[_i][0], out_of_time[_i][1])->output;
    assert_matches(output, "^(info depth [0-9]+ score cp -?[0-9]+ nodes [0-9]{1,6} [^\n]+\n)+"
                           "bestmove [a-i][1-9]\n$");
}

static const char *const wrong_lines[][2] = {
    {"dance %s%n", "no command 'dance'"},
    {"uginewgame now", "'now' is one word too many"},
    {"setoption", "needs 'name N value V'"},
    {"setoption name Hash", "needs 'name N value V'"},
    {"setoption name Colour value red", "no option 'Colour'"},
    {"setoption name Game value chess", "no game 'chess'"},
    {"setoption name Game value classic please", "'please' is one word too many"},
    {"setoption name Level value wizard", "no level 'wizard'"},
    {"setoption name Rating value 50", "unless it is 0, needs a whole number from 100"},
    {"setoption name Threads value 0", "from 1 to 64, not '0'"},
    {"setoption name Hash value 4097", "from 1 to 4096, not '4097'"},
    {"setoption name Seed value -1", "not '-1'"},
    {"position", "needs 'startpos' or 'fen'"},
    {"position startpos e5", "'moves' must come before 'e5'"},
    {"position startpos moves e5 d4 e5", "Move 2, e5, cannot be played: that square is taken"},
    {"position startpos moves j1", "off the board"},
    {"position fen", "three rows"},
    {"position fen 9/9/9/9/9/9/9/9/9 x 0", "target board"},
    {"position fen 9/9/9/9/9/9/9/9/9 x - e5", "more text"},
    {"position fen 3/3/3 x", "setoption name Game value classic"},
    {"query", "query needs"},
    {"query result now", "'now' is one word too many"},
};

TEST_EACH(a_wrong_line_gets_an_error_and_leaves_the_position, COUNT_OF(wrong_lines))
{
    char input[256];
    snprintf(input, sizeof input, "position startpos moves e5\n%s\ngo depth 1\n",
             wrong_lines[_i][0]);
    const sentence output = answers("", input);
    assert_matches(output.text, "^info string error: [^\n]+\nbestmove [d-f][4-6]\n$");
    assert_holds(output.text, wrong_lines[_i][1]);
}

static const char *const wrong_searches[][2] = {
    {"go fast", "no limit 'fast'"},
    {"go depth", "depth needs a whole number"},
    {"go depth 0", "not '0'"},
    {"go nodes 1e6", "not '1e6'"},
    {"go movetime -5", "not '-5'"},
    {"go movetime 4294967296", "not '4294967296'"},
    {"go p1time 100", "go needs p2time"},
    {"go p1time 100 p2time nan", "p2time needs a number"},
    {"go infinite depth 3", "no other limit"},
};

TEST_EACH(a_wrong_go_gets_an_error_and_still_one_bestmove, COUNT_OF(wrong_searches))
{
    char input[256];
    snprintf(input, sizeof input, "position startpos moves e5\n%s\n", wrong_searches[_i][0]);
    const sentence output = answers("", input);
    assert_matches(output.text, "^info string error: [^\n]+\nbestmove [d-f][4-6]\n$");
    assert_holds(output.text, wrong_searches[_i][1]);
}

TEST(no_part_of_an_endless_or_binary_line_is_obeyed)
{
    static char input[100000];
    snprintf(input, sizeof input, "position startpos moves e5%90000s\nquery p1turn\n", "quit");
    assert_answers("", input,
                   "info string error: the line is longer than 8192 bytes\nresponse true\n");

    static const char binary[] = "quit\0x\nisready\n";
    ck_assert_str_eq(run_with_bytes("", binary, sizeof binary - 1)->output,
                     "info string error: the line holds a NUL byte\nreadyok\n");
}

static nf_limits limits_for(const char *words, nf_side mover, uint64_t fixed_nodes)
{
    sentence line = words_plain(words);
    sentence problem;
    nf_limits limits;
    ck_assert(go_read(line.text, mover, fixed_nodes, &limits, &problem));
    return limits;
}

static uint32_t time_for(const char *words, nf_side mover)
{
    return limits_for(words, mover, 0).time_ms;
}

TEST(the_nodes_flag_replaces_a_move_time_but_not_a_clock)
{
    const nf_limits clocked = limits_for("p1time 15020 p2time 15020", NF_FIRST, 5000);
    ck_assert(clocked.nodes == 5000 && clocked.time_ms == 1000);
    const nf_limits timed = limits_for("movetime 70", NF_FIRST, 5000);
    ck_assert(timed.nodes == 5000 && timed.time_ms == 0);
}

TEST(a_move_gets_a_share_of_the_movers_own_clock)
{
    const char *clocks = "p1time 15020 p2time 30020 p1inc 0 p2inc 100";
    ck_assert_uint_eq(time_for(clocks, NF_FIRST), 1000);
    ck_assert_uint_eq(time_for(clocks, NF_SECOND), 2075);
}

TEST(the_clock_is_shared_among_the_moves_to_go)
{
    ck_assert_uint_eq(time_for("p1time 60020 p2time 60020 movestogo 40", NF_FIRST), 1500);
    ck_assert_uint_eq(time_for("movestogo 4 p1time 60020 p2time 60020", NF_FIRST), 15000);
    ck_assert_uint_eq(time_for("p1time 60020 p2time 60020 movestogo 1", NF_FIRST), 30000);
    ck_assert_uint_eq(time_for("p1time 60020 p2time 60020 movestogo 0", NF_FIRST), 4000);
}

TEST(a_clock_may_be_below_zero_a_fraction_or_huge)
{
    ck_assert_uint_eq(time_for("p1time 15020 p2time -3 p1inc -1", NF_FIRST), 1000);
    ck_assert_uint_eq(time_for("p1time 15020 p2time -3", NF_SECOND), 1);
    ck_assert_uint_eq(time_for("p1time 15020.5 p2time 99999999999999999999", NF_FIRST), 1000);
}

static const char *const partly_wrong[][2] = {
    {"go ponder depth 6", "no limit 'ponder'"},
    {"go depth 6 searchmoves e5 d4", "no limit 'searchmoves'"},
    {"go mate 3 depth 6", "no limit 'mate'"},
    {"go nodes depth 6", "nodes needs a whole number"},
    {"go depth 6 movetime soon", "not 'soon'"},
    {"go p2time 5 depth 6", "go needs p1time"},
};

TEST_EACH(a_wrong_word_beside_a_good_limit_is_reported_and_spoils_nothing, COUNT_OF(partly_wrong))
{
    const char *output = run_with_input("--level expert", partly_wrong[_i][0])->output;
    assert_matches(output, "^info string error: [^\n]+\n(info depth [^\n]+\n)*info depth 6 "
                           "[^\n]+\nbestmove [a-i][1-9]\n$");
    assert_holds(output, partly_wrong[_i][1]);
}

enum { ORDERS = 300, NAME_LENGTH = 2 };

/* Gives each bestmove's name, with nothing between them. */
static void order_many_and_quit(const char *arguments, char moves[ORDERS * NAME_LENGTH])
{
    static char input[(ORDERS + 1) * sizeof "go movetime 4000000000\n"];
    size_t length = 0;
    for (int order = 0; order <= ORDERS; order++) {
        length += (size_t)snprintf(input + length, sizeof input - length, "%s\n",
                                   order < ORDERS ? "go movetime 4000000000" : "quit");
    }
    const char *output = run_with_input(arguments, input)->output;
    ck_assert_uint_eq(count_of(output, "bestmove "), ORDERS);
    for (size_t order = 0; order < ORDERS; order++) {
        output = strstr(output, "bestmove ") + strlen("bestmove ");
        memcpy(moves + order * NAME_LENGTH, output, NAME_LENGTH);
    }
}

TEST(medium_answers_the_searches_that_quit_finds_waiting)
{
    char hurried[ORDERS * NAME_LENGTH];
    char of_medium[ORDERS * NAME_LENGTH];
    order_many_and_quit("--seed 1 --threads 4", hurried);
    order_many_and_quit("--seed 1 --level medium", of_medium);
    /* The first may have begun, and the last three are made. */
    ck_assert_mem_eq(hurried + NAME_LENGTH, of_medium + NAME_LENGTH,
                     (size_t)(ORDERS - 4) * NAME_LENGTH);
}

TEST(an_increment_is_never_spent_before_it_is_earned)
{
    ck_assert_uint_eq(time_for("p1time 120 p2time 120 p1inc 5000 p2inc 5000", NF_FIRST), 50);
}
