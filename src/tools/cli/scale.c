/* scale: the ratings of Ultimate's levels, and Even match's steps, measured by matches. */
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/match/series.h"

#include <inttypes.h>
#include <strings.h>

/* Games are as many as their cost allows. Nodes in place of a second make a run repeatable. */
enum {
    FIXED_DEPTH_GAMES = 4000,
    STEP_GAMES = 400,
    TIMED_GAMES = 80,
    TIMED_NODES = 4000000,
    STEP = 200,
    BELOW_MASTER = 2100,
    DEFAULT_SEED = 1,
};

static entrant level_entrant(const call *given, nf_level level)
{
    entrant who = {&LEVEL_PLAYER, nf_level_name(level), NF_ULTIMATE, level,
                   .allowed = effort_given(given, FOR_ALL)};
    if (!effort_is_limited(who.allowed)) {
        who.allowed.nodes = TIMED_NODES;
    }
    return who;
}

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
    const series_plan plan = {
        .entrants = {subject, yardstick},
        .games = (uint32_t)flag_number_or(given, FLAG_GAMES, games),
        .jobs = (uint32_t)flag_number_or(given, FLAG_JOBS, 1),
        .seed = flag_number_or(given, FLAG_SEED, DEFAULT_SEED),
        .empty_board = true,
    };
    tally results;
    if (series_play(&plan, &results) != EXIT_DONE) {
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
    const entrant subject = level_entrant(given, level);
    if (level_is_timed(NF_ULTIMATE, level)) {
        const uint32_t near = level == NF_MASTER ? BELOW_MASTER : nf_level_rating(level);
        return measure(given, subject, even_entrant(near), TIMED_GAMES);
    }
    return measure(given, subject, level_entrant(given, level - 1), FIXED_DEPTH_GAMES);
}

static bool measure_even_match(const call *given)
{
    const entrant random = {.kind = &RANDOM_PLAYER, .name = "random play", .game = NF_ULTIMATE};
    bool done = measure(given, even_entrant(NF_LOWEST_RATING), random, STEP_GAMES);
    for (nf_level level = NF_BEGINNER; done && !level_is_timed(NF_ULTIMATE, level); level++) {
        done = measure(given, even_entrant(nf_level_rating(level)), level_entrant(given, level),
                       STEP_GAMES);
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
