/* Opening balances: the totals that a profile had in format version 1 or 2.
 *
 * Those totals do not say which games they hold, so two of them cannot be added. For each part of
 * the record, and for the rating, the balance with the most games is used. Ties go by content, so
 * that every machine makes the same choice. */
#ifndef PLAY_BALANCE_H
#define PLAY_BALANCE_H

#include "base/intervals.h"
#include "play/rating.h"
#include "play/record.h"

enum { MOST_OLD_IDS = 1000, MOST_OLD_INTERVALS = 128, MOST_OLD_FORFEITS = 4 };

/* Version 2 numbered its games, and an id began with that number. */
#define LAST_GAME_NUMBER ((UINT64_C(1) << 40) - 1)

/* It has no padding, and what is unused is zero, so two can be compared as bytes. */
typedef struct balance {
    record records[GAME_COUNT];
    rating_history rating;

    /* The games that had been counted, at any level. */
    interval_set numbers; /* by version 2 */
    uint64_t id_count;
    uint64_t ids[MOST_OLD_IDS]; /* by version 1 */
    uint64_t forfeit_count;
    uint64_t forfeits[MOST_OLD_FORFEITS]; /* for the rating alone */
} balance;

/* The parts that are chosen apart from each other. Each game has the rows of its record and then
 * its two streaks. */
enum {
    STREAK_PART = RECORD_ROWS,
    BEST_STREAK_PART,
    PARTS_OF_A_GAME,
    RATING_PART = GAME_COUNT * PARTS_OF_A_GAME,
    BALANCE_PARTS
};

static inline uint32_t balance_part(nf_game kind, uint32_t part)
{
    return kind * PARTS_OF_A_GAME + part;
}

/* Of two balances, the one that is used for a part. Either may be NULL, and so is the result if
 * neither has anything in that part. */
const balance *balance_choose(const balance *one, const balance *other, uint32_t part);

/* Both are false of a NULL balance. */
bool balance_counts(const balance *totals, uint64_t id);
bool balance_forfeits(const balance *totals, uint64_t id);

#endif
