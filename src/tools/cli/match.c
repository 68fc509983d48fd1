/* match: which of two players is the stronger, and how sure that is. */
#include "tools/cli/commands.h"
#include "tools/cli/common/complain.h"
#include "tools/cli/common/parse.h"
#include "tools/cli/match/series.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { DEFAULT_PATIENCE_MS = 10000, WIDEST_ELO = 1000 };

static bool read_entrant(const call *given, size_t side, entrant *who, sentence *problem)
{
    *who = (entrant){
        .kind = &PROGRAM_PLAYER,
        .name = given->operands[side],
        .game = given->game,
        .allowed = effort_given(given, side == SIDE_A ? FOR_A : FOR_B),
        .patience_ms = (uint32_t)flag_number_or(given, FLAG_PATIENCE, DEFAULT_PATIENCE_MS),
    };
    if (who->name[0] != '\0' && who->name[strspn(who->name, "0123456789")] == '\0') {
        who->kind = &LEVEL_PLAYER;
        return parse_rating("Even match", who->name, who->game, &who->rating, problem);
    }
    if (!nf_level_read(who->name, &who->level) && strcasecmp(who->name, "even") != 0) {
        return true;
    }
    who->kind = &LEVEL_PLAYER;
    return parse_level(who->name, who->game, &who->level, problem);
}

static bool read_elo_range(const char *text, interval *elo, sentence *problem)
{
    *problem = describe("--sprt needs a lower and a higher Elo from -%d to %d, such as 0,10, "
                        "not '%s'",
                        WIDEST_ELO, WIDEST_ELO, text);
    char *end;
    elo->low = strtod(text, &end);
    if (end == text || *end != ',') {
        return false;
    }
    const char *second = end + 1;
    elo->high = strtod(second, &end);
    return end != second && *end == '\0' && elo->low >= -WIDEST_ELO && elo->low < elo->high &&
           elo->high <= WIDEST_ELO;
}

static bool read_plan(const call *given, series_plan *plan, sentence *problem)
{
    *plan = (series_plan){
        .games = (uint32_t)given->number[FLAG_GAMES],
        .jobs = (uint32_t)flag_number_or(given, FLAG_JOBS, 1),
        .seed = flag_number_or(given, FLAG_SEED, fresh_seed()),
        .empty_board = flag_given(given, FLAG_EMPTY_BOARD),
        .a_first = flag_given(given, FLAG_A_FIRST),
        .sequential = flag_given(given, FLAG_SPRT),
    };
    *problem = describe("match needs --games N");
    return plan->games > 0 && read_entrant(given, SIDE_A, &plan->entrants[SIDE_A], problem) &&
           read_entrant(given, SIDE_B, &plan->entrants[SIDE_B], problem) &&
           (!plan->sequential || read_elo_range(given->text[FLAG_SPRT], &plan->elo, problem));
}

static void print_test(const series_plan *plan, const tally *results)
{
    const double evidence = tally_evidence(results, plan->elo);
    const char *verdict = fabs(evidence) < ENOUGH_EVIDENCE ? "undecided"
                          : evidence > 0                   ? "passed"
                                                           : "failed";
    printf("SPRT: %s (Elo %g against %g, LLR %+.2f of %.2f)\n", verdict, plan->elo.high,
           plan->elo.low, evidence, ENOUGH_EVIDENCE);
}

static void print_results(const series_plan *plan, const tally *results)
{
    const double share = tally_share(results);
    const interval range = tally_interval(results);
    printf("%s against %s: %" PRIu32 " games, seed %" PRIu64 "\n", plan->entrants[SIDE_A].name,
           plan->entrants[SIDE_B].name, tally_games(results), plan->seed);
    printf("wins %" PRIu32 ", draws %" PRIu32 ", losses %" PRIu32 "\n", results->games[WON],
           results->games[DRAWN], results->games[LOST]);
    printf("Share: %.1f%% (95%% interval %.1f%% to %.1f%%)\n", 100 * share, 100 * range.low,
           100 * range.high);
    printf("Elo: %+.0f (95%% interval %+.0f to %+.0f)\n", elo_from_share(share),
           elo_from_share(range.low), elo_from_share(range.high));
    if (plan->sequential) {
        print_test(plan, results);
    }
}

exit_status command_match(const call *given)
{
    series_plan plan;
    sentence problem;
    if (!read_plan(given, &plan, &problem)) {
        return complain(EXIT_WRONG_CALL, problem);
    }
    tally results;
    const exit_status status = series_play(&plan, &results);
    if (status == EXIT_DONE) {
        print_results(&plan, &results);
    }
    return status;
}
