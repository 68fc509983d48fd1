/* ninefold-miner: prints one of the lists in assets/puzzles/, with new puzzles or new ratings. */
#include "base/common.h"
#include "base/number.h"
#include "tools/miner/miner.h"
#include "tools/miner/panel.h"

#include <ninefold/ninefold.h>

#include <getopt.h>
#include <string.h>

static const char USAGE[] =
    "Usage: ninefold-miner classic\n"
    "       ninefold-miner ultimate SEED COUNT FEWEST_PIECES MOST_PIECES\n"
    "       ninefold-miner rate\n"
    "Prints a list for assets/puzzles/: the shipped puzzles, and then the new ones.\n"
    "`rate` prints Ultimate's list with every rating measured afresh; new puzzles need it.\n";

static bool read_order(char **words, mining_order *order)
{
    uint64_t wanted;
    uint64_t fewest;
    uint64_t most;
    if (!number_read(words[0], 0, UINT64_MAX, &order->seed) ||
        !number_read(words[1], 0, MOST_PUZZLES - puzzle_count(NF_ULTIMATE), &wanted) ||
        !number_read(words[2], 0, NF_MAX_MOVES, &fewest) ||
        !number_read(words[3], fewest, NF_MAX_MOVES, &most)) {
        return false;
    }
    *order = (mining_order){order->seed, (uint32_t)wanted, (uint32_t)fewest, (uint32_t)most};
    return true;
}

static bool rate(nf_engine *engine, puzzle_list *list)
{
    for (uint32_t index = 0; index < list->count; index++) {
        puzzle_course course;
        if (panel_course(engine, &list->rows[index].puzzle, &course) != NF_OK) {
            return false;
        }
        list->rows[index].rating = panel_rating(engine, &course, index);
    }
    return true;
}

static exit_status fail(const char *cause)
{
    (void)fprintf(stderr, "ninefold-miner: %s\n", cause);
    return EXIT_FAILED;
}

static exit_status run(nf_engine *engine, int count, char **words)
{
    static puzzle_list list;
    mining_order order;
    if (count == 1 && strcmp(words[0], "classic") == 0) {
        puzzle_list_load(&list, NF_CLASSIC);
        mine_classic(engine, &list);
    } else if (count == 1 && strcmp(words[0], "rate") == 0) {
        puzzle_list_load(&list, NF_ULTIMATE);
        if (!rate(engine, &list)) {
            return fail("there is not enough memory");
        }
    } else if (count == 5 && strcmp(words[0], "ultimate") == 0 && read_order(words + 1, &order)) {
        puzzle_list_load(&list, NF_ULTIMATE);
        mine_ultimate(engine, order, &list);
    } else {
        (void)fputs(USAGE, stderr);
        return EXIT_WRONG_CALL;
    }
    puzzle_list_write(&list, stdout);
    return fflush(stdout) == 0 && !ferror(stdout) ? EXIT_DONE
                                                  : fail("the list could not be written");
}

int main(int count, char **arguments)
{
    static const struct option flags[] = {{"help", 0, NULL, 'h'}, {"version", 0, NULL, 'v'}, {0}};
    const int flag = getopt_long(count, arguments, "", flags, NULL);
    if (flag == 'h' || flag == 'v') {
        const char *text = flag == 'h' ? USAGE : "ninefold-miner " NINEFOLD_VERSION "\n";
        return fputs(text, stdout) < 0 ? EXIT_FAILED : EXIT_DONE;
    }
    nf_engine *engine = nf_engine_create();
    if (engine == NULL) {
        return (int)fail("there is not enough memory");
    }
    const exit_status status = run(engine, flag == -1 ? count - 1 : 0, arguments + 1);
    nf_engine_destroy(engine);
    return (int)status;
}
