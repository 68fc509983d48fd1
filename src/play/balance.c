#include "play/balance.h"

enum { NUMBER_SHIFT = 24, KEY_LENGTH = 4 };

/* What orders balances for one part, most significant first. All zeros means an empty part. */
typedef struct part_key {
    uint64_t figures[KEY_LENGTH];
} part_key;

static part_key key_of(const balance *totals, uint32_t part)
{
    if (totals == NULL || (part == RATING_PART && totals->rating.latest.games == 0)) {
        return (part_key){{0}};
    }
    if (part == RATING_PART) {
        const rating own = totals->rating.latest;
        return (part_key){{own.games, own.points, own.deviation}};
    }
    const record *kept = &totals->records[part / PARTS_OF_A_GAME];
    const uint32_t row = part % PARTS_OF_A_GAME;
    if (row == STREAK_PART) {
        return (part_key){{record_games(kept), kept->streak, kept->level_streak.wins}};
    }
    if (row == BEST_STREAK_PART) {
        return (part_key){{kept->best_streak}};
    }
    const scoreline *score = &kept->rows[row];
    return (part_key){{scoreline_games(score), score->hints, score->won, score->drawn}};
}

const balance *balance_choose(const balance *one, const balance *other, uint32_t part)
{
    const part_key keys[] = {key_of(one, part), key_of(other, part)};
    bool is_empty = true;
    for (size_t index = 0; index < KEY_LENGTH; index++) {
        if (keys[0].figures[index] != keys[1].figures[index]) {
            return keys[0].figures[index] > keys[1].figures[index] ? one : other;
        }
        is_empty &= keys[0].figures[index] == 0;
    }
    if (is_empty || one == NULL || other == NULL) {
        return NULL;
    }
    /* An old code carried only the last few ids of its save, so the save's balance knows more. */
    if (one->id_count != other->id_count) {
        return one->id_count > other->id_count ? one : other;
    }
    return memcmp(one, other, sizeof *one) >= 0 ? one : other;
}

static bool is_among(uint64_t id, const uint64_t *ids, uint64_t count)
{
    while (count > 0 && ids[count - 1] != id) {
        count--;
    }
    return count > 0;
}

/* A short id was drawn by a later version, which spares most results the search. */
bool balance_counts(const balance *totals, uint64_t id)
{
    return totals != NULL && id >> GAME_ID_BITS != 0 &&
           (intervals_have(&totals->numbers, id >> NUMBER_SHIFT) ||
            is_among(id, totals->ids, totals->id_count));
}

bool balance_forfeits(const balance *totals, uint64_t id)
{
    return totals != NULL && is_among(id, totals->forfeits, totals->forfeit_count);
}
