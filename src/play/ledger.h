/* Which games have been counted, here or on any machine whose code has come here.
 *
 * A list of ids would outgrow a code. So each machine numbers its games in a series of its own,
 * which begins at a random place, and a game's id begins with its number. The counted games are
 * then a few intervals, however many they are, with gaps where a game was left unfinished. */
#ifndef PLAY_LEDGER_H
#define PLAY_LEDGER_H

#include "base/intervals.h"

#define LEDGER_LAST_NUMBER ((UINT64_C(1) << 40) - 1)

enum {
    LEDGER_INTERVALS = MOST_INTERVALS / 2,
    LEDGER_OWN_GAPS = 32,
    LEDGER_OLD_IDS = 1000,
    LEDGER_OLD_IDS_IN_CODE = 16,
};

typedef struct ledger {
    interval_set numbers;

    /* These two stay on this machine. A copy of a save must not go on with the same series. */
    uint64_t next_number;
    uint64_t home; /* what the data folder is known by; 0 if the series is not to go on */

    /* Games that format version 1 counted, whose ids are wholly random. Oldest first, each once. */
    uint32_t old_count;
    uint64_t old_ids[LEDGER_OLD_IDS];
} ledger;

void ledger_begin_series(ledger *counted, uint64_t entropy);

/* The id for a game that is being begun: the next number, and the end of the id that it had. */
uint64_t ledger_issue(ledger *counted, uint64_t random_id);

bool ledger_knows(const ledger *counted, uint64_t id);

/* Past LEDGER_OWN_GAPS gaps in this machine's series, the oldest is closed, as if its games had
 * been counted. A gap with one of `kept_ids`, the games still on a board here, is spared. */
void ledger_add(ledger *counted, uint64_t id, const uint64_t *kept_ids, size_t kept_count);

void ledger_merge(ledger *counted, const ledger *incoming);

#endif
