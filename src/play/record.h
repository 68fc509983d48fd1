/* What has been won and lost. */
#ifndef PLAY_RECORD_H
#define PLAY_RECORD_H

#include "play/game.h"

/* A record has a row for each level, and then one for games between friends. */
enum { FRIENDS_ROW = LEVEL_COUNT, RECORD_ROWS };

/* Between friends and in watched games, `won` is red's and `lost` is white's. */
typedef struct scoreline {
    uint32_t won;
    uint32_t drawn;
    uint32_t lost;
    uint32_t hints;
} scoreline;

/* The end of the streak that was won at one level. */
typedef struct level_streak {
    nf_level level;
    uint32_t wins;
} level_streak;

typedef struct record {
    scoreline rows[RECORD_ROWS];
    uint32_t streak;
    uint32_t best_streak;
    level_streak level_streak;
} record;

uint32_t scoreline_games(const scoreline *figures);
void scoreline_add(scoreline *figures, counted_as outcome);

/* Games against the computer, at all levels. */
uint64_t record_games(const record *figures);
bool record_is_blank(const record *figures);
void record_add(record *figures, uint32_t row, counted_as outcome);

#endif
