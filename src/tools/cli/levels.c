/* calibrate and scale: the strength of the levels, measured by matches from the empty board, as
 * Markdown. Nodes in place of the timed levels' second make a run the same on any machine. */
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/match/series.h"

#include <inttypes.h>
#include <strings.h>

static entrant level_entrant(const call *given, nf_game game, nf_level level, uint64_t nodes)
{
    const effort allowed = effort_or(effort_given(given, FOR_ALL), (effort){.nodes = nodes});
    return (entrant){&LEVEL_PLAYER, nf_level_name(level), game, level, .allowed = allowed};
}

static bool play(const call *given, entrant subject, entrant yardstick, uint32_t games,
                 tally *results)
{
    const series_plan plan = {
        .entrants = {subject, yardstick},
        .games = (uint32_t)flag_number_or(given, FLAG_GAMES, games),
        .jobs = (uint32_t)flag_number_or(given, FLAG_JOBS, 1),
        .seed = flag_number_or(given, FLAG_SEED, 1),
        .empty_board = true,
    };
    return series_play(&plan, results) == EXIT_DONE;
}

/* calibrate: each game's ladder of levels. The window's help is built from it. */

enum { CLASSIC_GAMES = 2000, ULTIMATE_GAMES = 200, LADDER_NODES = 50000 };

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
    const entrant reference = {.kind = &REFERENCE_PLAYER, .name = "reference", .game = game};
    tally results[NF_MASTER + 1];
    const nf_level strongest = nf_level_strongest(game);
    for (nf_level level = LADDERS[game].lowest; level <= strongest; level++) {
        const bool classic = game == NF_CLASSIC;
        const entrant yardstick =
            classic ? reference : level_entrant(given, game, level - 1, LADDER_NODES);
        if (!play(given, level_entrant(given, game, level, LADDER_NODES), yardstick,
                  classic ? CLASSIC_GAMES : ULTIMATE_GAMES, &results[level])) {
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

/* scale: the ratings of Ultimate's levels, and Even match's steps. */

/* Games are as many as their cost allows. */
enum { FIXED_DEPTH_GAMES = 4000, STEP_GAMES = 400, TIMED_GAMES = 80, TIMED_NODES = 4000000 };
enum { STEP = 200, BELOW_MASTER = 2100 };

static entrant even_entrant(uint32_t rating)
{
    return (entrant){&LEVEL_PLAYER, "even", NF_ULTIMATE, .rating = rating};
}

static sentence title(const entrant *who)
{
    return who->rating != 0 ? describe("Even match %" PRIu32, who->rating) : capitalised(who->name);
}

/* Prints one row. Its rating is the yardstick's own, plus the lead that the match shows. */
static bool measure(const call *given, entrant subject, entrant yardstick, uint32_t games)
{
    tally results;
    if (!play(given, subject, yardstick, games, &results)) {
        return false;
    }
    const sentence name = title(&subject);
    const sentence against = title(&yardstick);
    printf("| %s | %s | %" PRIu32 " | %" PRIu32 " | %" PRIu32 " | %.1f%% |", name.text,
           against.text, results.games[WON], results.games[DRAWN], results.games[LOST],
           100 * tally_share(&results));
    if (yardstick.kind == &RANDOM_PLAYER) {
        return puts(" |") >= 0;
    }
    const double base = yardstick.rating != 0 ? yardstick.rating : nf_level_rating(yardstick.level);
    const interval range = tally_interval(&results);
    printf(" %.0f (%.0f to %.0f) |\n", base + elo_from_share(tally_share(&results)),
           base + elo_from_share(range.low), base + elo_from_share(range.high));
    return true;
}

/* A timed level's games are dear, and games between equals tell the most. Even match at Master's
 * rating is Master, so Master plays a rung of the ladder below it. */
static bool measure_level(const call *given, nf_level level)
{
    const entrant subject = level_entrant(given, NF_ULTIMATE, level, TIMED_NODES);
    if (level_is_timed(NF_ULTIMATE, level)) {
        const uint32_t near = level == NF_MASTER ? BELOW_MASTER : nf_level_rating(level);
        return measure(given, subject, even_entrant(near), TIMED_GAMES);
    }
    return measure(given, subject, level_entrant(given, NF_ULTIMATE, level - 1, TIMED_NODES),
                   FIXED_DEPTH_GAMES);
}

static bool measure_even_match(const call *given)
{
    const entrant random = {.kind = &RANDOM_PLAYER, .name = "random play", .game = NF_ULTIMATE};
    bool done = measure(given, even_entrant(NF_LOWEST_RATING), random, STEP_GAMES);
    for (nf_level level = NF_BEGINNER; done && !level_is_timed(NF_ULTIMATE, level); level++) {
        done = measure(given, even_entrant(nf_level_rating(level)),
                       level_entrant(given, NF_ULTIMATE, level, TIMED_NODES), STEP_GAMES);
    }
    for (uint32_t rating = NF_LOWEST_RATING + STEP; done && rating < nf_level_rating(NF_MASTER);
         rating += STEP / 2) {
        done = measure(given, even_entrant(rating), even_entrant(rating - STEP), STEP_GAMES);
    }
    return done;
}

exit_status command_scale(const call *given)
{
    const char *only = given->operand_count > 0 ? given->operands[0] : NULL;
    const bool only_even = only != NULL && strcasecmp(only, "even") == 0;
    nf_level chosen = NF_BEGINNER;
    sentence problem;
    if (given->game != NF_ULTIMATE) {
        return complain(EXIT_WRONG_CALL, describe("only ultimate has ratings"));
    }
    if (only != NULL && !only_even && !parse_level(only, NF_ULTIMATE, &chosen, &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    if (only != NULL && !only_even && chosen == NF_BEGINNER) {
        return complain(EXIT_WRONG_CALL, describe("beginner is %" PRIu32 " by definition",
                                                  nf_level_rating(NF_BEGINNER)));
    }
    puts("| Player | Against | Won | Drawn | Lost | Share | Rating (95% interval) |\n"
         "|---|---|---|---|---|---|---|");
    bool done = true;
    for (nf_level level = NF_EASY; done && level <= NF_MASTER; level++) {
        done = (only != NULL && level != chosen) || measure_level(given, level);
    }
    done = done && ((only != NULL && !only_even) || measure_even_match(given));
    return done ? EXIT_DONE : EXIT_FAILED;
}
