/* What reading a transfer code in does, in a few sentences. */
#ifndef APP_TRANSFER_IMPORT_SUMMARY_H
#define APP_TRANSFER_IMPORT_SUMMARY_H

#include "play/profile/profile.h"
#include "store/error.h"
#include "words/words.h"

/* A line for each row, streak, tally and board, and a few more for the whole. */
enum { SUMMARY_LINES = GAME_COUNT * (RECORD_ROWS + 2 + OPPONENT_COUNT) + 10 };

typedef struct summary {
    sentence lines[SUMMARY_LINES];
    size_t count;
} summary;

typedef struct import_preview {
    summary said;
    bool changes_anything;
} import_preview;

/* Merges into `merged`, which the caller frees, and describes the difference from `local`. What is
 * replaced or left out is named, and what is only added is counted. It is an error if a save could
 * not hold all the games, since the next import could then keep no way back. */
store_error import_prepare(const profile *local, const profile *incoming, profile *merged,
                           import_preview *preview);

#endif
