/* The real ninefold-train, in a folder of its own. */
#include "tools/cli/run.h"
#include "tools/train/files/disk.h"

#include <ftw.h>
#include <stdlib.h>
#include <unistd.h>

static char folder[] = "/tmp/ninefold-train-XXXXXX";

static void enter_folder(void)
{
    memset(folder + strlen(folder) - 6, 'X', 6);
    ck_assert(mkdtemp(folder) != NULL && chdir(folder) == 0);
}

static int remove_entry(const char *name, const struct stat *facts, int kind, struct FTW *place)
{
    (void)facts, (void)kind, (void)place;
    return remove(name);
}

static void leave_folder(void)
{
    ck_assert(chdir("/") == 0 && nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

static void put(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");
    ck_assert(file != NULL && fputs(text, file) >= 0 && fclose(file) == 0);
}

static bool same_bytes(const char *left_name, const char *right_name)
{
    FILE *left = fopen(left_name, "rb");
    FILE *right = fopen(right_name, "rb");
    ck_assert(left != NULL && right != NULL);
    int byte;
    bool same;
    do {
        byte = getc(left);
        same = byte == getc(right);
    } while (same && byte != EOF);
    (void)fclose(left);
    (void)fclose(right);
    return same;
}

TEST(a_run_goes_from_nothing_to_a_network_and_a_stopped_one_resumes_to_the_same)
{
    enter_folder();
    const char *line = "run work 2 --games 20 --nodes 100";
    const sentence first = answers(line, "");
    assert_holds(first.text, "round 1: kept");
    assert_holds(first.text, "Elo");
    ck_assert_uint_eq(count_of(first.text, "positions"), 2);
    free(disk_read_network("work/best.network", &MASTER_SHAPE));
    ck_assert(rename("work/best.network", "whole.network") == 0);
    ck_assert(rename("work/round-02/candidate.network", "second.network") == 0);

    put("work/round-02/candidate.network.part", "cut short");
    ck_assert(remove("work/round-02/gain.txt") == 0);
    ck_assert_uint_eq(count_of(answers(line, "").text, "positions"), 1);
    ck_assert(same_bytes("work/round-02/candidate.network", "second.network"));
    ck_assert(same_bytes("work/best.network", "whole.network"));

    put("work/round-02/gain.txt", "+25.0\n");
    assert_holds(answers(line, "").text, "round 2: kept");
    ck_assert(same_bytes("work/best.network", "second.network"));
    put("work/round-02/gain.txt", "-25.0\n");
    assert_holds(answers(line, "").text, "round 2: dropped");
    ck_assert(same_bytes("work/best.network", "work/round-01/candidate.network"));

    disk_make_folder("work/round-03");
    ck_assert(rename("second.network", "work/round-03/candidate.network") == 0);
    put("work/round-03/gain.txt", "+9.0\n");
    const sentence last = answers("run work 9 --games 20 --nodes 100", "");
    ck_assert_str_eq(last.text, "round 1: kept\nround 2: dropped\nround 3: kept\n");
    leave_folder();
}

TEST(the_solvers_network_is_made_from_nothing_and_a_stopped_run_resumes_to_the_same)
{
    enter_folder();
    const char *line = "costs work 2 --games 6 --nodes 3000";
    ck_assert_uint_eq(count_of(answers(line, "").text, "doublings"), 2);
    ck_assert(rename("work/best.network", "whole.network") == 0);
    ck_assert(remove("work/round-02/candidate.network") == 0);
    ck_assert(remove("work/round-02/200001.proofs") == 0);
    ck_assert_uint_eq(count_of(answers(line, "").text, "doublings"), 1);
    ck_assert(same_bytes("work/best.network", "whole.network"));
    ck_assert(!same_bytes("work/best.network", "work/round-01/candidate.network"));

    assert_holds(run("match whole.network whole.network")->errors, "not a network of this kind");
    ck_assert(remove("work/round-02/candidate.network") == 0);
    put("work/round-02/200001.proofs", "no proofs, though it is longer than one");
    assert_holds(run(line)->errors, "200001.proofs is damaged");
    leave_folder();
}

TEST(a_file_of_games_follows_from_its_seed_whoever_makes_it)
{
    enter_folder();
    answers("play together expert --games 510 --nodes 20 --seed 7 --jobs 2", "");
    answers("play alone expert --games 10 --nodes 20 --seed 8", "");
    answers("play alone expert --games 10 --nodes 20 --seed 9", "");
    ck_assert(disk_has("together/000007.games"));
    ck_assert(same_bytes("together/000008.games", "alone/000008.games"));
    ck_assert(!same_bytes("alone/000008.games", "alone/000009.games"));
    leave_folder();
}

static const struct {
    const char *line;
    int status;
    const char *cause;
} REFUSALS[] = {
    {"", EXIT_WRONG_CALL, "a command is needed"},
    {"learn", EXIT_WRONG_CALL, "there is no command 'learn'"},
    {"run work", EXIT_WRONG_CALL, "run needs FOLDER ROUNDS"},
    {"run work 0", EXIT_WRONG_CALL, "ROUNDS"},
    {"run work 1 --time 5", EXIT_WRONG_CALL, "run does not take --time"},
    {"run missing/work 1", EXIT_FAILED, "cannot make the folder missing/work"},
    {"play work missing", EXIT_FAILED, "cannot read missing"},
    {"match bad.games bad.games", EXIT_FAILED, "bad.games is not a network"},
    {"fit out random 1 .", EXIT_FAILED, "./bad.games is damaged"},
    {"fit out random 1 empty", EXIT_FAILED, "too few games"},
    {"fit out random 1 missing", EXIT_FAILED, "cannot read missing"},
};

TEST_EACH(a_wrong_call_or_a_bad_file_is_refused_with_its_cause, COUNT_OF(REFUSALS))
{
    enter_folder();
    put("bad.games", "no games");
    disk_make_folder("empty");
    const run_result *result = run(REFUSALS[_i].line);
    ck_assert_int_eq(result->status, REFUSALS[_i].status);
    assert_holds(result->errors, REFUSALS[_i].cause);
    ck_assert(!disk_has("out"));
    leave_folder();
}

TEST(each_measurement_prints_its_table)
{
    assert_holds(answers("chances --games 10 --nodes 300", "").text, "| 50 to 60% | ");
    assert_holds(answers("vectors --games 1 --nodes 300", "").text, "million | 1.00 |");
    const sentence endings = answers("endings --games 1 --nodes 300", "");
    assert_holds(endings.text, "| 1 | 100% |");
    assert_holds(endings.text, "| 1 | 0% |");
}
