/* What reading a transfer code in does, in a few sentences. */
#ifndef APP_TRANSFER_IMPORT_SUMMARY_H
#define APP_TRANSFER_IMPORT_SUMMARY_H

#include "play/profile/profile.h"
#include "words/words.h"

enum {
    /* The friends' score, the watched tally and the streak; and the rating, and what is added, set
       and not sent. */
    SUMMARY_LINES = GAME_COUNT * (LEVEL_COUNT + 3 + 2 * OPPONENT_COUNT) + 4,
};

typedef struct summary {
    sentence lines[SUMMARY_LINES];
    size_t count;
} summary;

/* From the difference between `local` and the merged profile, so it cannot lie. What is replaced is
 * named, and what is only added is counted. False if nothing would change. */
bool import_summarise(const profile *local, const profile *incoming, summary *changes);

#endif
