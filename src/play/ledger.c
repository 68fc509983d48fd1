#include "play/ledger.h"

enum {
    RANDOM_BITS = 24,        /* of an id, which tell apart two games that got one number */
    SERIES_LENGTH = 1 << 20, /* numbers that are nearer than this are taken to be of one series */
};

void ledger_begin_series(ledger *counted, uint64_t entropy)
{
    counted->next_number = SERIES_LENGTH + entropy % (LEDGER_LAST_NUMBER / 2);
}

static bool is_own(const ledger *counted, size_t index)
{
    const uint64_t last = counted->numbers.at[index].last;
    return last + SERIES_LENGTH > counted->next_number &&
           last < counted->next_number + SERIES_LENGTH;
}

uint64_t ledger_issue(ledger *counted, uint64_t random_id)
{
    /* An older save that was put back may learn from a code that its series has gone further. */
    for (size_t index = 0; index < counted->numbers.count; index++) {
        if (is_own(counted, index) && counted->numbers.at[index].last >= counted->next_number) {
            counted->next_number = counted->numbers.at[index].last + 1;
        }
    }
    const uint64_t number = counted->next_number & LEDGER_LAST_NUMBER;
    counted->next_number = (number + 1) & LEDGER_LAST_NUMBER;
    return number << RANDOM_BITS | random_id % (1 << RANDOM_BITS);
}

static bool knows_old_id(const ledger *counted, uint64_t id)
{
    for (uint32_t index = 0; index < counted->old_count; index++) {
        if (counted->old_ids[index] == id) {
            return true;
        }
    }
    return false;
}

bool ledger_knows(const ledger *counted, uint64_t id)
{
    return intervals_have(&counted->numbers, id >> RANDOM_BITS) || knows_old_id(counted, id);
}

static interval gap_before(const interval_set *numbers, size_t index)
{
    return (interval){numbers->at[index - 1].last + 1, numbers->at[index].first - 1};
}

/* It takes several series to fill the ledger. Then a gap in another's series is closed, or else
 * the shortest interval is forgotten. */
static void make_room(ledger *counted)
{
    interval_set *numbers = &counted->numbers;
    size_t shortest = 0;
    for (size_t index = 1; index < numbers->count; index++) {
        if (is_own(counted, index)) {
            continue;
        }
        if (interval_length(gap_before(numbers, index)) < SERIES_LENGTH) {
            intervals_add(numbers, gap_before(numbers, index));
            return;
        }
        if (is_own(counted, shortest) ||
            interval_length(numbers->at[index]) < interval_length(numbers->at[shortest])) {
            shortest = index;
        }
    }
    intervals_remove(numbers, shortest);
}

static void trim(ledger *counted)
{
    while (counted->numbers.count > LEDGER_INTERVALS) {
        make_room(counted);
    }
}

static bool holds_any(interval gap, const uint64_t *ids, size_t count)
{
    while (count > 0 && !interval_has(gap, ids[count - 1] >> RANDOM_BITS)) {
        count--;
    }
    return count > 0;
}

void ledger_add(ledger *counted, uint64_t id, const uint64_t *kept_ids, size_t kept_count)
{
    interval_set *numbers = &counted->numbers;
    intervals_add(numbers, (interval){id >> RANDOM_BITS, id >> RANDOM_BITS});
    uint32_t gaps = 0;
    for (size_t index = (size_t)numbers->count - 1; index > 0; index--) {
        if (is_own(counted, index) && is_own(counted, index - 1) && ++gaps > LEDGER_OWN_GAPS &&
            !holds_any(gap_before(numbers, index), kept_ids, kept_count)) {
            intervals_add(numbers, gap_before(numbers, index));
        }
    }
    trim(counted);
}

/* Not one of the code's own, or reading the code again would bring it back. */
static void forget_an_old_id(ledger *counted, const ledger *incoming)
{
    uint64_t *oldest = counted->old_ids;
    while (oldest < counted->old_ids + LEDGER_OLD_IDS_IN_CODE && knows_old_id(incoming, *oldest)) {
        oldest++;
    }
    const uint64_t *end = counted->old_ids + --counted->old_count;
    memmove(oldest, oldest + 1, (size_t)(end - oldest) * sizeof *oldest);
}

/* Those that come go behind the latest local ones, so that the next code speaks for both. */
static void merge_old_ids(ledger *counted, const ledger *incoming)
{
    const uint32_t sent = LEDGER_OLD_IDS_IN_CODE;
    const uint32_t newer = counted->old_count < sent / 2 ? counted->old_count : sent / 2;
    const uint32_t first = incoming->old_count > sent ? incoming->old_count - sent : 0;
    for (uint32_t index = first; index < incoming->old_count; index++) {
        if (knows_old_id(counted, incoming->old_ids[index])) {
            continue;
        }
        if (counted->old_count == LEDGER_OLD_IDS) {
            forget_an_old_id(counted, incoming);
        }
        uint64_t *place = counted->old_ids + counted->old_count++ - newer;
        memmove(place + 1, place, newer * sizeof *place);
        *place = incoming->old_ids[index];
    }
}

void ledger_merge(ledger *counted, const ledger *incoming)
{
    intervals_unite(&counted->numbers, &incoming->numbers);
    trim(counted);
    merge_old_ids(counted, incoming);
}
