/* What reading a transfer code in changes, a sentence for each thing. */
#ifndef APP_TRANSFER_IMPORT_SUMMARY_H
#define APP_TRANSFER_IMPORT_SUMMARY_H

#include "play/profile.h"
#include "words/words.h"

enum {
    /* The friends' score and two streaks are the 3. */
    LINES_FOR_A_GAME = LEVEL_COUNT + 3 + OPPONENT_COUNT + LEVEL_ROLE_COUNT + EXERCISE_KINDS,
    SUMMARY_LINES = GAME_COUNT * LINES_FOR_A_GAME + SETTING_COUNT + 1,
};

typedef struct summary {
    sentence lines[SUMMARY_LINES];
    size_t count;
} summary;

void import_summarise(const profile *local, const profile *incoming, summary *changes);

#endif
