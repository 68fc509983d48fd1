/* What reading a transfer code in changes, a sentence for each thing. */
#ifndef UI_IMPORT_SUMMARY_H
#define UI_IMPORT_SUMMARY_H

#include "play/profile.h"
#include "words/words.h"

enum {
    /* For each game: the levels, the friends' score, two streaks, the games and the chosen levels.
     */
    SUMMARY_LINES =
        GAME_COUNT * (LEVEL_COUNT + 3 + OPPONENT_COUNT + LEVEL_ROLE_COUNT) + SETTING_COUNT + 1,
};

typedef struct summary {
    sentence lines[SUMMARY_LINES];
    size_t count;
} summary;

void import_summarise(const profile *local, const profile *incoming, summary *changes);

#endif
