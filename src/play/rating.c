#include "play/rating.h"

#include "base/common.h"

#include <math.h>
#include <string.h>

/* Glicko's q: the logarithm of the odds that one point is worth, ln(10) / 400. */
static const double LOGIT_PER_POINT = 0.005756462732485115;

/* Glicko's c squared, with a day as the unit of time. Five years without a game take the surest
 * rating back to the deviation of a new one. */
static const double VARIANCE_PER_DAY = 65;

/* Glicko's first step. A clock that has gone back adds nothing. */
static double deviation_on(rating own, uint32_t day)
{
    const double days = own.day != 0 && day > own.day ? day - own.day : 0;
    return fmin(sqrt((double)own.deviation * own.deviation + VARIANCE_PER_DAY * days),
                FIRST_DEVIATION);
}

bool rating_is_provisional(rating own, uint32_t today)
{
    return deviation_on(own, today) > SETTLED_DEVIATION;
}

double rating_expected_share(uint32_t points, uint32_t against)
{
    return 1 / (1 + exp(LOGIT_PER_POINT * ((double)against - points)));
}

/* A game adds to the precision as much as its result was in doubt. The rating then moves by the
 * surprise, weighed by the variance that is left. */
rating rating_after(rating before, uint32_t against, counted_as outcome, uint32_t day)
{
    const double share = outcome == COUNTED_WON ? 1 : outcome == COUNTED_LOST ? 0 : 0.5;
    const double expected = rating_expected_share(before.points, against);
    const double deviation = deviation_on(before, day);
    const double variance = 1 / (1 / (deviation * deviation) +
                                 LOGIT_PER_POINT * LOGIT_PER_POINT * expected * (1 - expected));
    const double points = before.points + LOGIT_PER_POINT * variance * (share - expected);
    rating after = {
        .points = (uint32_t)clamp((int32_t)lround(points), NF_LOWEST_RATING, HIGHEST_RATING),
        .deviation = (uint32_t)larger((int32_t)lround(sqrt(variance)), LEAST_DEVIATION),
        .games = before.games,
        .day = day,
    };
    figure_raise(&after.games);
    return after;
}

void rating_history_add(rating_history *own, uint32_t against, counted_as outcome, uint32_t day)
{
    const rating before = own->latest;
    own->latest = rating_after(before, against, outcome, day);
    if (before.games >= TRAIL_LENGTH) {
        memmove(own->trail, own->trail + 1, sizeof own->trail - sizeof own->trail[0]);
    }
    own->trail[trail_count(own) - 1] = before.points;
}
