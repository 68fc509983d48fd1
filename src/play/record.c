#include "play/record.h"

#include <string.h>

void figure_raise(uint32_t *figure)
{
    *figure += *figure < FIGURE_LIMIT;
}

uint32_t score_games(const score *figures)
{
    return figures->won + figures->drawn + figures->lost;
}

void score_add(score *figures, counted_as outcome)
{
    figure_raise(outcome == COUNTED_WON    ? &figures->won
                 : outcome == COUNTED_LOST ? &figures->lost
                                           : &figures->drawn);
}

uint64_t record_games(const record *figures)
{
    uint64_t total = 0;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        total += score_games(&figures->levels[level]);
    }
    return total;
}

bool record_is_blank(const record *figures)
{
    static const record blank;
    return memcmp(figures, &blank, sizeof blank) == 0;
}

void record_add(record *figures, nf_level level, counted_as outcome)
{
    score_add(&figures->levels[level], outcome);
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

bool ledger_knows(const ledger *counted, uint64_t id)
{
    for (uint32_t index = 0; index < counted->count; index++) {
        if (counted->ids[index] == id) {
            return true;
        }
    }
    return false;
}

static void forget(ledger *counted, uint32_t index)
{
    counted->count--;
    memmove(counted->ids + index, counted->ids + index + 1,
            (counted->count - index) * sizeof counted->ids[0]);
}

static void insert(ledger *counted, uint32_t newer_count, uint64_t id)
{
    uint64_t *place = counted->ids + counted->count++ - newer_count;
    memmove(place + 1, place, newer_count * sizeof id);
    *place = id;
}

void ledger_add(ledger *counted, uint64_t id)
{
    if (counted->count == LEDGER_SIZE) {
        forget(counted, 0);
    }
    insert(counted, 0, id);
}

/* New ids go behind the latest local ones, so that the next code speaks for both machines. */
void ledger_merge(ledger *counted, const ledger *incoming)
{
    const uint32_t half = LEDGER_IN_CODE / 2;
    const uint32_t kept_newest = counted->count < half ? counted->count : half;
    const uint32_t first = incoming->count > LEDGER_IN_CODE ? incoming->count - LEDGER_IN_CODE : 0;
    for (uint32_t index = first; index < incoming->count; index++) {
        if (ledger_knows(counted, incoming->ids[index])) {
            continue;
        }
        if (counted->count == LEDGER_SIZE) {
            /* Not one of the code's own, or reading the code again would bring it back. */
            uint32_t oldest = 0;
            while (oldest < LEDGER_IN_CODE && ledger_knows(incoming, counted->ids[oldest])) {
                oldest++;
            }
            forget(counted, oldest);
        }
        insert(counted, kept_newest, incoming->ids[index]);
    }
}
