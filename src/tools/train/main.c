/* ninefold-train: makes the engine's two networks, and measures them. */
#include "tools/cli/common/effort.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/common/program.h"
#include "tools/train/steps.h"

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

static training_plan plan_of(const call *given, const network_recipe *recipe, uint64_t games,
                             uint64_t nodes)
{
    return (training_plan){
        recipe,
        .games = flag_number_or(given, FLAG_GAMES, games),
        .nodes = flag_number_or(given, FLAG_NODES, nodes),
        .jobs = (uint32_t)flag_number_or(given, FLAG_JOBS, 1),
        .seed = flag_number_or(given, FLAG_SEED, 1),
    };
}

static uint32_t read_repeats(const char *name, const char *text)
{
    uint64_t repeats;
    sentence problem;
    if (!parse_number(name, text, (number_range){1, MOST_REPEATS}, &repeats, &problem)) {
        exit((int)complain(EXIT_WRONG_CALL, problem));
    }
    return (uint32_t)repeats;
}

/* NULL if the name is the word that stands for no network. */
static uint8_t *read_unless(const char *name, const char *word)
{
    return strcmp(name, word) == 0 ? NULL : disk_read_network(name, &MASTER_SHAPE);
}

static exit_status command_run(const call *given)
{
    const training_plan plan = plan_of(given, &MASTER_RECIPE, SELFPLAY_GAMES, SELFPLAY_NODES);
    play_rounds(&plan, given->operands[0], read_repeats("ROUNDS", given->operands[1]));
    return EXIT_DONE;
}

static exit_status command_costs(const call *given)
{
    const training_plan plan = plan_of(given, &COST_RECIPE, PROOF_GAMES, PROOF_NODES);
    play_rounds(&plan, given->operands[0], read_repeats("ROUNDS", given->operands[1]));
    return EXIT_DONE;
}

static exit_status command_play(const call *given)
{
    const training_plan plan = plan_of(given, &MASTER_RECIPE, SELFPLAY_GAMES, SELFPLAY_NODES);
    uint8_t *weights = read_unless(given->operands[1], "expert");
    generate_data(&plan, given->operands[0], weights);
    free(weights);
    return EXIT_DONE;
}

static exit_status command_fit(const call *given)
{
    const training_plan plan = plan_of(given, &MASTER_RECIPE, 0, 0);
    const uint32_t passes = read_repeats("PASSES", given->operands[2]);
    uint8_t *start = read_unless(given->operands[1], "random");
    fit(&plan, given->operands[0], start, passes, given->operands + 3);
    free(start);
    return EXIT_DONE;
}

static exit_status command_match(const call *given)
{
    const training_plan plan = plan_of(given, &MASTER_RECIPE, 1000, 4000);
    network_match(&plan, given->operands[0], given->operands[1]);
    return EXIT_DONE;
}

static exit_status measure(const call *given, void (*take)(measurement *self), uint32_t games,
                           uint32_t time_ms)
{
    const training_plan plan = plan_of(given, &MASTER_RECIPE, games, 0);
    const effort allowed = effort_or(effort_given(given, FOR_ALL), (effort){.time_ms = time_ms});
    nf_engine *engine = require_memory(nf_engine_create());
    take(&(measurement){
        engine, (uint32_t)plan.games, effort_limits(allowed, plan.seed), {plan.seed}});
    nf_engine_destroy(engine);
    return EXIT_DONE;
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
