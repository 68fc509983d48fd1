#include "tools/cli/match/tally.h"

#include <math.h>

/* Two imagined rounds of the widest possible spread. Without them, a few equal results would
 * look like certainty. */
static const double IMAGINED_ROUNDS = 2;

static const double NORMAL_95 = 1.959964;

void tally_add_round(tally *results, const outcome outcomes[], size_t count)
{
    double share = 0;
    for (size_t index = 0; index < count; index++) {
        results->games[outcomes[index]]++;
        share += (double)outcomes[index] / (double)(2 * count);
    }
    results->rounds++;
    results->shares += share;
    results->squared_shares += share * share;
}

uint32_t tally_games(const tally *results)
{
    return results->games[LOST] + results->games[DRAWN] + results->games[WON];
}

double tally_share(const tally *results)
{
    return (results->games[WON] + results->games[DRAWN] / 2.0) / tally_games(results);
}

/* Of one round's share. `widest` is the variance of the imagined rounds. */
static double variance(const tally *results, double widest)
{
    const double deviations =
        results->squared_shares - results->shares * results->shares / results->rounds;
    return (fmax(deviations, 0) + IMAGINED_ROUNDS * widest) / (results->rounds + IMAGINED_ROUNDS);
}

/* Wilson's interval, for the number of coin tosses that would leave the share as uncertain as the
 * rounds do. Unlike "so many deviations either way", it holds near 0 and 1. */
interval tally_interval(const tally *results)
{
    const double share = tally_share(results);
    const double toss = share * (1 - share);
    const double tosses = results->rounds * (toss > 0 ? toss / variance(results, toss) : 1);
    const double pull = NORMAL_95 * NORMAL_95 / tosses;
    const double centre = (share + pull / 2) / (1 + pull);
    const double reach = sqrt(pull * toss + pull * pull / 4) / (1 + pull);
    return (interval){share > 0 ? centre - reach : 0, share < 1 ? centre + reach : 1};
}

static double share_from_elo(double elo)
{
    return 1 / (1 + pow(10, -elo / 400));
}

/* The ratio for normally distributed rounds, with their variance taken from the results. */
double tally_evidence(const tally *results, interval elo)
{
    const double low = share_from_elo(elo.low);
    const double high = share_from_elo(elo.high);
    const double beyond_middle = tally_share(results) - (low + high) / 2;
    return results->rounds * (high - low) * beyond_middle / variance(results, 0.25);
}

double elo_from_share(double share)
{
    if (share <= 0 || share >= 1) {
        return share <= 0 ? -INFINITY : INFINITY;
    }
    return 400 * log10(share / (1 - share));
}
