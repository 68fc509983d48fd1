/* A rating on the levels' scale, by Glickman's Glicko method with one game to a rating period. */
#ifndef PLAY_RATING_H
#define PLAY_RATING_H

#include "play/game.h"

enum {
    FIRST_RATING = 800,
    HIGHEST_RATING = 3000,
    FIRST_DEVIATION = 350, /* it never grows past this */
    SETTLED_DEVIATION = 110,
    LEAST_DEVIATION = 60, /* so that the rating goes on following a player who improves */
    TRAIL_LENGTH = 40,
};

typedef struct rating {
    uint32_t points;    /* from NF_LOWEST_RATING to HIGHEST_RATING */
    uint32_t deviation; /* how unsure they are, in points */
    uint32_t games;
    uint32_t day; /* of the last game, or 0 if that is not known */
} rating;

typedef struct rating_history {
    rating latest;
    uint32_t trail[TRAIL_LENGTH]; /* the points before each of the last rated games, oldest first */
} rating_history;

static inline uint32_t trail_count(const rating_history *own)
{
    return own->latest.games < TRAIL_LENGTH ? own->latest.games : TRAIL_LENGTH;
}

static inline rating rating_new(void)
{
    return (rating){.points = FIRST_RATING, .deviation = FIRST_DEVIATION};
}

/* A rating that has not been used for long becomes provisional again. */
bool rating_is_provisional(rating own, uint32_t today);

/* The share of the points, from 0 to 1, that so many rating points should take from so many. */
double rating_expected_share(uint32_t points, uint32_t against);

/* After one game, or puzzle, whose own rating is known for sure. `outcome` is COUNTED_WON,
 * COUNTED_DRAWN or COUNTED_LOST. */
rating rating_after(rating before, uint32_t against, counted_as outcome, uint32_t day);

/* The same, with the points before it added to the trail. */
void rating_history_add(rating_history *own, uint32_t against, counted_as outcome, uint32_t day);

#endif
