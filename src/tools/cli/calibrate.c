/* calibrate: each game's ladder of levels, as Markdown. The window's help is built from it. */
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/match/series.h"

#include <inttypes.h>

/* Nodes in place of the timed levels' second make the run short, and the same on any machine. */
enum { CLASSIC_GAMES = 2000, ULTIMATE_GAMES = 200, DEFAULT_NODES = 50000, DEFAULT_SEED = 1 };

static entrant level_entrant(const call *given, nf_game game, nf_level level)
{
    effort allowed = effort_given(given, FOR_ALL);
    if (!effort_is_limited(allowed)) {
        allowed.nodes = DEFAULT_NODES;
    }
    return (entrant){&LEVEL_PLAYER, nf_level_name(level), game, level, .allowed = allowed};
}

static exit_status measure(const call *given, nf_game game, nf_level level, tally *results)
{
    const bool classic = game == NF_CLASSIC;
    const entrant reference = {.kind = &REFERENCE_PLAYER, .name = "reference", .game = game};
    const series_plan plan = {
        .entrants = {level_entrant(given, game, level),
                     classic ? reference : level_entrant(given, game, level - 1)},
        .games =
            (uint32_t)flag_number_or(given, FLAG_GAMES, classic ? CLASSIC_GAMES : ULTIMATE_GAMES),
        .jobs = (uint32_t)flag_number_or(given, FLAG_JOBS, 1),
        .seed = flag_number_or(given, FLAG_SEED, DEFAULT_SEED),
        .empty_board = true,
    };
    return series_play(&plan, results);
}

static void print_classic_row(nf_level level, const tally *results)
{
    const sentence name = capitalised(nf_level_name(level));
    const double percent = 100.0 / tally_games(results);
    printf("| %s | %.1f%% | %.1f%% | %.1f%% |\n", name.text, results->games[WON] * percent,
           results->games[DRAWN] * percent, results->games[LOST] * percent);
}

static void print_ultimate_row(nf_level level, const tally *results)
{
    const sentence name = capitalised(nf_level_name(level));
    const sentence below = capitalised(nf_level_name(level - 1));
    printf("| %s | %s | %" PRIu32 " | %" PRIu32 " | %" PRIu32 " | %" PRIu32 " | %.1f%% |\n",
           name.text, below.text, tally_games(results), results->games[WON], results->games[DRAWN],
           results->games[LOST], 100 * tally_share(results));
}

static const struct {
    nf_level lowest;
    const char *head;
    void (*print_row)(nf_level level, const tally *results);
} LADDERS[] = {
    [NF_CLASSIC] = {NF_BEGINNER, "### Classic\n\n| Level | Won | Drawn | Lost |\n|---|---|---|---|",
                    print_classic_row},
    [NF_ULTIMATE] = {NF_EASY,
                     "### Ultimate\n\n| Level | Against | Games | Won | Drawn | Lost | Share |\n"
                     "|---|---|---|---|---|---|---|",
                     print_ultimate_row},
};

/* The table is printed whole, so that progress on a terminal does not break it up. */
static exit_status calibrate(const call *given, nf_game game, bool is_first)
{
    tally results[NF_MASTER + 1];
    const nf_level strongest = nf_level_strongest(game);
    for (nf_level level = LADDERS[game].lowest; level <= strongest; level++) {
        if (measure(given, game, level, &results[level]) != EXIT_DONE) {
            return EXIT_FAILED;
        }
    }
    printf("%s%s\n", is_first ? "" : "\n", LADDERS[game].head);
    for (nf_level level = LADDERS[game].lowest; level <= strongest; level++) {
        LADDERS[game].print_row(level, &results[level]);
    }
    return EXIT_DONE;
}

exit_status command_calibrate(const call *given)
{
    if (flag_given(given, FLAG_GAME)) {
        return calibrate(given, given->game, true);
    }
    const exit_status status = calibrate(given, NF_CLASSIC, true);
    return status == EXIT_DONE ? calibrate(given, NF_ULTIMATE, false) : status;
}
