#include "play/record.h"

#include <string.h>

uint32_t scoreline_games(const scoreline *figures)
{
    return figures->won + figures->drawn + figures->lost;
}

void scoreline_add(scoreline *figures, counted_as outcome)
{
    figure_raise(outcome == COUNTED_WON    ? &figures->won
                 : outcome == COUNTED_LOST ? &figures->lost
                                           : &figures->drawn);
}

uint64_t record_games(const record *figures)
{
    uint64_t total = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        total += scoreline_games(&figures->rows[level]);
    }
    return total;
}

bool record_is_blank(const record *figures)
{
    static const record blank;
    return memcmp(figures, &blank, sizeof blank) == 0;
}

void record_add(record *figures, uint32_t row, counted_as outcome)
{
    scoreline_add(&figures->rows[row], outcome);
    if (row == FRIENDS_ROW) {
        return;
    }
    const nf_level level = (nf_level)row;
    if (outcome != COUNTED_WON || level != figures->level_streak.level) {
        figures->level_streak = (level_streak){.level = level};
    }
    if (outcome == COUNTED_WON) {
        figure_raise(&figures->streak);
        figure_raise(&figures->level_streak.wins);
    } else {
        figures->streak = 0;
    }
    if (figures->streak > figures->best_streak) {
        figures->best_streak = figures->streak;
    }
}
