/* ninefold-train: makes the engine's two networks, and measures them. */
#include "tools/cli/common/effort.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/common/program.h"
#include "tools/train/generate.h"
#include "tools/train/learning/fit.h"
#include "tools/train/master/match.h"
#include "tools/train/master/recipe.h"
#include "tools/train/measure.h"
#include "tools/train/rounds.h"
#include "tools/train/solver/recipe.h"

#include <stdlib.h>

enum { SELFPLAY_GAMES = 50000, SELFPLAY_NODES = 2000, MOST_REPEATS = 99 };
enum { PROOF_GAMES = 1000, PROOF_NODES = 4000000 };

static const char HELP[] =
    "Usage: ninefold-train COMMAND [FLAGS]\n\n"
    "Makes Master's network and the solver's, and measures them. See docs/engine.md.\n\n"
    "Commands, with their default flags:\n"
    "  run FOLDER ROUNDS         play, fit and match in turn, to FOLDER/best.network; run it\n"
    "                            again to resume (--games 50000 --nodes 2000 --jobs 1)\n"
    "  costs FOLDER ROUNDS       the same for the solver's network: prove and fit in turn\n"
    "                            (--games 1000 --nodes 4000000 --jobs 1)\n"
    "  play FOLDER NETWORK       add files of 500 games, named from --seed up; NETWORK may be\n"
    "                            'expert' (--games 50000 --nodes 2000 --jobs 1)\n"
    "  fit OUTPUT START PASSES FOLDER...\n"
    "                            train on the folders' games; START is a network or 'random'\n"
    "  match NETWORK NETWORK     the first one's lead (--games 1000 --nodes 4000 --jobs 1)\n"
    "  chances                   chances beside results (--games 400, --time 80 or --nodes)\n"
    "  endings                   how early the solver proves (--games 50, --time 1000 or --nodes)\n"
    "  vectors                   each vector path's speed (--games 5, --time 400 or --nodes)\n\n"
    "Every command takes --seed (1). Exit status: 0 done, 1 bad data or a failure, 2 a wrong "
    "call.";

static exit_status status_of(bool done)
{
    return done ? EXIT_DONE : EXIT_FAILED;
}

static uint32_t jobs_of(const call *given)
{
    return (uint32_t)flag_number_or(given, FLAG_JOBS, 1);
}

static uint64_t seed_of(const call *given)
{
    return flag_number_or(given, FLAG_SEED, 1);
}

/* Leaves `file` NULL if the name is the word that stands for no network. */
static bool read_unless(const char *name, const char *word, uint8_t **file)
{
    *file = strcmp(name, word) == 0 ? NULL : disk_read_network(name, &MASTER_SHAPE);
    return *file != NULL || strcmp(name, word) == 0;
}

static exit_status run_rounds(const call *given, const network_recipe *recipe, uint64_t games,
                              uint64_t nodes)
{
    uint64_t rounds;
    sentence problem;
    if (!parse_number("ROUNDS", given->operands[1], (number_range){1, MOST_REPEATS}, &rounds,
                      &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    const rounds_plan plan = {
        .recipe = recipe,
        .with_matches = recipe == &MASTER_RECIPE,
        .folder = given->operands[0],
        .rounds = (uint32_t)rounds,
        .games = flag_number_or(given, FLAG_GAMES, games),
        .nodes = flag_number_or(given, FLAG_NODES, nodes),
        .jobs = jobs_of(given),
        .seed = seed_of(given),
    };
    return status_of(play_rounds(&plan));
}

static exit_status command_run(const call *given)
{
    return run_rounds(given, &MASTER_RECIPE, SELFPLAY_GAMES, SELFPLAY_NODES);
}

static exit_status command_costs(const call *given)
{
    return run_rounds(given, &COST_RECIPE, PROOF_GAMES, PROOF_NODES);
}

static exit_status command_play(const call *given)
{
    uint8_t *file;
    if (!read_unless(given->operands[1], "expert", &file)) {
        return EXIT_FAILED;
    }
    const generate_plan plan = {
        .recipe = &MASTER_RECIPE,
        .folder = given->operands[0],
        .network = file,
        .first_seed = seed_of(given),
        .games = flag_number_or(given, FLAG_GAMES, SELFPLAY_GAMES),
        .nodes = flag_number_or(given, FLAG_NODES, SELFPLAY_NODES),
        .jobs = jobs_of(given),
    };
    const bool done = generate_data(&plan);
    free(file);
    return status_of(done);
}

static exit_status command_fit(const call *given)
{
    uint64_t passes;
    sentence problem;
    if (!parse_number("PASSES", given->operands[2], (number_range){1, MOST_REPEATS}, &passes,
                      &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    uint8_t *file;
    if (!read_unless(given->operands[1], "random", &file)) {
        return EXIT_FAILED;
    }
    const fit_plan plan = {
        .recipe = &MASTER_RECIPE,
        .output = given->operands[0],
        .start = file,
        .folders = (const char *const *)given->operands + 3,
        .folder_count = given->operand_count - 3,
        .passes = (uint32_t)passes,
        .seed = seed_of(given),
    };
    const bool done = fit(&plan);
    free(file);
    return status_of(done);
}

static exit_status command_match(const call *given)
{
    const network_match_plan plan = {
        .networks = {given->operands[0], given->operands[1]},
        .games = (uint32_t)flag_number_or(given, FLAG_GAMES, 1000),
        .nodes = flag_number_or(given, FLAG_NODES, 4000),
        .jobs = jobs_of(given),
        .seed = seed_of(given),
    };
    double lead;
    return status_of(network_match(&plan, &lead));
}

static exit_status measure(const call *given, bool (*take)(const measure_plan *plan),
                           uint32_t games, uint32_t time_ms)
{
    effort allowed = effort_given(given, FOR_ALL);
    allowed.time_ms = effort_is_limited(allowed) ? allowed.time_ms : time_ms;
    const measure_plan plan = {(uint32_t)flag_number_or(given, FLAG_GAMES, games),
                               effort_limits(allowed, seed_of(given))};
    return status_of(take(&plan));
}

static exit_status command_chances(const call *given)
{
    return measure(given, measure_chances, 400, 80);
}

static exit_status command_endings(const call *given)
{
    return measure(given, measure_endings, 50, 1000);
}

static exit_status command_vectors(const call *given)
{
    return measure(given, measure_vectors, 5, 400);
}

enum {
    PLAYING = FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_NODES) | FLAG_BIT(FLAG_JOBS),
    MEASURING = FLAG_BIT(FLAG_GAMES) | FLAG_BIT(FLAG_NODES) | FLAG_BIT(FLAG_TIME),
};

static const command COMMANDS[] = {
    {"run", "FOLDER ROUNDS", 2, 2, PLAYING, command_run, NULL},
    {"costs", "FOLDER ROUNDS", 2, 2, PLAYING, command_costs, NULL},
    {"play", "FOLDER NETWORK", 2, 2, PLAYING, command_play, NULL},
    {"fit", "OUTPUT START PASSES FOLDER...", 4, SIZE_MAX, 0, command_fit, NULL},
    {"match", "two networks", 2, 2, PLAYING, command_match, NULL},
    {"chances", "", 0, 0, MEASURING, command_chances, NULL},
    {"endings", "", 0, 0, MEASURING, command_endings, NULL},
    {"vectors", "", 0, 0, MEASURING, command_vectors, NULL},
};

static void print_help(void)
{
    puts(HELP);
}

int main(int count, char **arguments)
{
    const program train = {"ninefold-train",    COMMANDS,  COUNT_OF(COMMANDS), NULL,
                           FLAG_BIT(FLAG_SEED), print_help};
    complain_as(train.name);
    for (int index = 1; index < count; index++) {
        if (strlen(arguments[index]) > LONGEST_FOLDER) {
            return (int)complain(EXIT_WRONG_CALL,
                                 describe("a name may have %d bytes at most", LONGEST_FOLDER));
        }
    }
    return (int)program_run(&train, arguments + (count > 0));
}
