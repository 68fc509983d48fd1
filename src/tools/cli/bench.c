/* bench: how fast a level searches, how well it keeps to its time, and how soon it stops. */
#include "base/clock.h"
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/effort.h"
#include "tools/cli/common/played_game.h"

#include <inttypes.h>
#include <math.h>

enum { RANDOM_POSITIONS = 4, MOVES_APART = 6, CANCELS = 20, CANCEL_SPREAD_US = 40000 };

typedef struct benchmark {
    nf_engine *engine;
    nf_level level;
    nf_limits limits;
    nf_status status;
    uint64_t nodes;
    uint64_t search_us;
    uint64_t longest_move_us;
    uint64_t longest_cancel_us;
    effort allowed;
} benchmark;

static nf_report search(benchmark *run, const nf_position *position, const nf_limits *limits)
{
    nf_report report = {0};
    if (run->status == NF_OK) {
        run->status = nf_engine_choose(run->engine, position, run->level, limits, &report);
    }
    return report;
}

/* Returns the depth that was reached. */
static uint32_t time_move(benchmark *run, const nf_position *position)
{
    const uint64_t start = clock_microseconds();
    const nf_report report = search(run, position, &run->limits);
    const uint64_t span = clock_microseconds() - start;
    run->nodes += report.nodes;
    run->search_us += span;
    run->longest_move_us = span > run->longest_move_us ? span : run->longest_move_us;
    return report.depth;
}

static bool deadline_has_passed(void *deadline)
{
    return clock_microseconds() >= *(const uint64_t *)deadline;
}

/* So that the next search also has to make its tables. */
static void renew_engine(benchmark *run)
{
    nf_engine_destroy(run->engine);
    run->engine = effort_create_engine(run->allowed);
    run->status = run->engine != NULL ? run->status : NF_NO_MEMORY;
}

/* From the moment that `should_stop` would say yes until the search has returned. */
static void time_cancel(benchmark *run, const nf_position *position, uint32_t after_us)
{
    uint64_t deadline = clock_microseconds() + after_us;
    const nf_limits limits = {
        .infinite = true, .should_stop = deadline_has_passed, .context = &deadline};
    search(run, position, &limits);
    const uint64_t now = clock_microseconds();
    if (now > deadline + run->longest_cancel_us) {
        run->longest_cancel_us = now - deadline;
    }
}

static played_game usual_opening(nf_game game)
{
    played_game opening = {.position = nf_position_start(game)};
    played_game_add(&opening, game == NF_CLASSIC ? nf_move_at(0, 4) : nf_move_at(4, 4));
    played_game_add(&opening, game == NF_CLASSIC ? nf_move_at(0, 0) : nf_move_at(4, 0));
    return opening;
}

static void print_figures(const benchmark *run, const played_game *opening, uint32_t depth)
{
    const sentence moves = move_list(opening->moves, opening->count);
    printf("level: %s\n", nf_level_name(run->level));
    printf("depth after%s: %" PRIu32 "\n", moves.text, depth);
    printf("nodes: %" PRIu64 "\n", run->nodes);
    printf("nodes a second: %.0f\n", 1e6 * (double)run->nodes / fmax((double)run->search_us, 1));
    printf("longest move: %.1f ms\n", (double)run->longest_move_us / 1000);
    printf("longest cancel: %.2f ms\n", (double)run->longest_cancel_us / 1000);
    printf("vector instructions: %s\n", nf_engine_vector_name(run->engine));
}

exit_status command_bench(const call *given)
{
    const effort allowed = effort_given(given, FOR_ALL);
    random_stream stream = {flag_number_or(given, FLAG_SEED, 1)};
    benchmark run = {
        .allowed = allowed,
        .level = given->level,
        .limits = effort_limits(allowed, stream.state),
    };
    renew_engine(&run);
    const played_game opening = usual_opening(given->game);
    const uint32_t depth = time_move(&run, &opening.position);
    for (uint32_t index = 1; index <= RANDOM_POSITIONS; index++) {
        const played_game game = random_game(given->game, index * MOVES_APART, &stream);
        time_move(&run, &game.position);
    }
    /* The later positions are in the solver's reach. */
    for (uint32_t index = 0; index < CANCELS; index++) {
        const played_game game = random_game(given->game, 2 * index, &stream);
        if (index % 2 == 0) {
            renew_engine(&run);
        }
        time_cancel(&run, &game.position, index == 0 ? 0 : random_below(&stream, CANCEL_SPREAD_US));
    }
    if (run.status == NF_OK) {
        print_figures(&run, &opening, depth);
    }
    nf_engine_destroy(run.engine);
    return complain_unless_ok(run.status);
}
