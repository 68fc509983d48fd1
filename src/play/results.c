#include "play/results.h"

#include "base/common.h"

#include <stdatomic.h>
#include <stdlib.h>

typedef struct shared_entries {
    atomic_uint owners;
    size_t capacity;
    result_entry entries[];
} shared_entries;

static void release(shared_entries *memory)
{
    if (memory != NULL && atomic_fetch_sub(&memory->owners, 1) == 1) {
        free(memory);
    }
}

void results_free(result_set *set)
{
    release(set->memory);
    free(set->balances);
    *set = (result_set){0};
}

static int compare(uint64_t one, uint64_t other)
{
    return (one > other) - (one < other);
}

static uint64_t time_of(const result_entry *entry)
{
    return (uint64_t)entry->counter << 32 | entry->day;
}

/* The other fields that two copies of a result never combine. */
static uint64_t content_of(const result_entry *entry)
{
    return (uint64_t)entry->rating << 16 | (uint64_t)entry->kind << 12 | (uint64_t)entry->row << 8 |
           (uint64_t)entry->recorded << 4 | (uint64_t)entry->rated << 1 | entry->resigned;
}

static uint64_t names_of(const result_entry *entry)
{
    return (uint64_t)entry->names[RED] << 32 | entry->names[WHITE];
}

int result_compare(const void *one, const void *other)
{
    const result_entry *left = one;
    const result_entry *right = other;
    const int by_time = compare(time_of(left), time_of(right));
    return by_time != 0 ? by_time : compare(left->id, right->id);
}

/* Played to the end comes first, then resigned, then given up for the rating, then only hinted. */
static uint64_t rank_of(const result_entry *entry)
{
    if (entry->recorded != NOT_COUNTED) {
        return entry->resigned ? 1 : 0;
    }
    return entry->rated != NOT_COUNTED ? 2 : 3;
}

static int compare_ids(const void *one, const void *other)
{
    return compare(((const result_entry *)one)->id, ((const result_entry *)other)->id);
}

/* By id; and of two copies, the one that is to stand comes first. */
static int compare_copies(const void *one, const void *other)
{
    const result_entry *left = one;
    const result_entry *right = other;
    const int orders[] = {compare_ids(left, right), compare(rank_of(left), rank_of(right)),
                          compare(time_of(left), time_of(right)),
                          compare(content_of(left), content_of(right)),
                          compare(names_of(left), names_of(right))};
    size_t first = 0;
    while (first + 1 < COUNT_OF(orders) && orders[first] == 0) {
        first++;
    }
    return orders[first];
}

bool results_reserve(result_set *set, size_t more)
{
    enum { SPARE = 64 };
    shared_entries *old = set->memory;
    if (old != NULL && atomic_load(&old->owners) == 1 && set->count + more <= old->capacity) {
        return true;
    }
    const size_t capacity = set->count + more + SPARE;
    shared_entries *own = malloc(sizeof *own + capacity * sizeof *own->entries);
    if (own == NULL) {
        return false;
    }
    atomic_init(&own->owners, 1);
    own->capacity = capacity;
    if (set->count > 0) {
        memcpy(own->entries, set->entries, set->count * sizeof *own->entries);
    }
    release(old);
    set->memory = own;
    set->entries = own->entries;
    return true;
}

static bool append(result_set *set, const result_set *more)
{
    if (more->count > 0 && results_reserve(set, more->count)) {
        memcpy(set->entries + set->count, more->entries, more->count * sizeof *set->entries);
        set->count += more->count;
        return true;
    }
    return more->count == 0;
}

static bool adopt_balances(const result_set *one, const result_set *other, result_set *both)
{
    for (uint32_t part = 0; part < BALANCE_PARTS; part++) {
        const balance *used =
            balance_choose(results_balance(one, part), results_balance(other, part), part);
        if (balance_choose(results_balance(both, part), used, part) ==
            results_balance(both, part)) {
            continue;
        }
        balance *longer = realloc(both->balances, (both->balance_count + 1) * sizeof *longer);
        if (longer == NULL) {
            return false;
        }
        both->balances = longer;
        longer[both->balance_count++] = *used;
    }
    return true;
}

/* Chooses anew among the set's own balances and those of `more`. */
static bool choose_balances(result_set *set, const result_set *more)
{
    result_set chosen = {0};
    const bool is_chosen = adopt_balances(set, more, &chosen);
    free(is_chosen ? set->balances : chosen.balances);
    if (is_chosen) {
        set->balances = chosen.balances;
        set->balance_count = chosen.balance_count;
    }
    return is_chosen;
}

bool results_add_balance(result_set *set, balance *totals)
{
    return choose_balances(set, &(result_set){.balances = totals, .balance_count = 1});
}

bool results_copy(const result_set *from, result_set *copy)
{
    *copy = (result_set){.entries = from->entries, .count = from->count, .memory = from->memory};
    if (copy->memory != NULL) {
        atomic_fetch_add(&copy->memory->owners, 1);
    }
    return adopt_balances(from, from, copy);
}

bool results_unite(const result_set *one, const result_set *other, result_set *both)
{
    *both = (result_set){0};
    if (!results_reserve(both, one->count + other->count) || !append(both, one) ||
        !append(both, other)) {
        return false;
    }
    result_entry *entries = both->entries;
    qsort(entries, both->count, sizeof *entries, compare_copies);
    size_t kept = 0;
    for (size_t index = 0; index < both->count; index++) {
        if (kept == 0 || entries[kept - 1].id != entries[index].id) {
            entries[kept++] = entries[index];
        }
        /* A reset never clears anything on another machine, so a copy that is not cleared wins. */
        entries[kept - 1].cleared &= entries[index].cleared;
        entries[kept - 1].hints = (uint8_t)larger(entries[kept - 1].hints, entries[index].hints);
    }
    both->count = kept;
    qsort(entries, kept, sizeof *entries, result_compare);
    return adopt_balances(one, other, both);
}

bool results_compare(const result_set *here, const result_set *other, result_changes *changes)
{
    result_set by_id = {0};
    const bool has_memory = results_reserve(&by_id, here->count) && append(&by_id, here);
    *changes = (result_changes){0};
    if (has_memory) {
        qsort(by_id.entries, by_id.count, sizeof *by_id.entries, compare_ids);
    }
    for (size_t index = 0; has_memory && index < other->count; index++) {
        const result_entry *sent = &other->entries[index];
        const result_entry *known =
            bsearch(sent, by_id.entries, by_id.count, sizeof *sent, compare_ids);
        const bool was_recorded = known != NULL && known->recorded != NOT_COUNTED;
        if (sent->recorded != NOT_COUNTED && !sent->cleared) {
            changes->added += !was_recorded;
            changes->restored += was_recorded && known->cleared;
            changes->disputed += was_recorded && known->recorded != sent->recorded;
        }
    }
    results_free(&by_id);
    return has_memory;
}

const result_entry *results_find(const result_set *set, uint64_t id)
{
    for (size_t index = set->count; index-- > 0;) {
        if (set->entries[index].id == id) {
            return &set->entries[index];
        }
    }
    return NULL;
}

const balance *results_balance(const result_set *set, uint32_t part)
{
    const balance *used = NULL;
    for (size_t index = 0; index < set->balance_count; index++) {
        used = balance_choose(used, &set->balances[index], part);
    }
    return used;
}

bool results_have_finished(const result_set *set, uint64_t id)
{
    const result_entry *found = results_find(set, id);
    bool finished = found != NULL && found->recorded != NOT_COUNTED;
    for (size_t index = 0; index < set->balance_count; index++) {
        finished |= balance_counts(&set->balances[index], id);
    }
    return finished;
}

bool results_have_rated(const result_set *set, uint64_t id)
{
    const result_entry *found = results_find(set, id);
    return (found != NULL && found->rated != NOT_COUNTED) ||
           balance_forfeits(results_balance(set, RATING_PART), id);
}

void results_put(result_set *set, result_entry entry)
{
    if (entry.counter == 0) {
        entry.counter = set->count == 0 ? 0 : set->entries[set->count - 1].counter;
        figure_raise(&entry.counter);
    }
    const result_entry *earlier = results_find(set, entry.id);
    size_t place = earlier == NULL ? set->count++ : (size_t)(earlier - set->entries);
    for (; place + 1 < set->count; place++) {
        set->entries[place] = set->entries[place + 1];
    }
    for (; place > 0 && result_compare(&set->entries[place - 1], &entry) > 0; place--) {
        set->entries[place] = set->entries[place - 1];
    }
    set->entries[place] = entry;
}

bool results_clear(result_set *set, nf_game kind)
{
    if (!results_reserve(set, 0)) {
        return false;
    }
    for (size_t index = 0; index < set->count; index++) {
        set->entries[index].cleared |= set->entries[index].kind == kind;
    }
    for (size_t index = 0; index < set->balance_count; index++) {
        set->balances[index].records[kind] = (record){0};
    }
    (void)choose_balances(set, set); /* a balance that is no longer used does no harm */
    return true;
}

record results_record(const result_set *set, nf_game kind)
{
    static const record blank;
    const balance *used[PARTS_OF_A_GAME];
    const record *opening[PARTS_OF_A_GAME];
    for (uint32_t part = 0; part < PARTS_OF_A_GAME; part++) {
        used[part] = results_balance(set, balance_part(kind, part));
        opening[part] = used[part] != NULL ? &used[part]->records[kind] : &blank;
    }
    record totals = *opening[STREAK_PART];
    totals.best_streak = opening[BEST_STREAK_PART]->best_streak;
    for (uint32_t row = 0; row < RECORD_ROWS; row++) {
        totals.rows[row] = opening[row]->rows[row];
    }
    for (size_t index = 0; index < set->count; index++) {
        const result_entry *entry = &set->entries[index];
        if (entry->kind != kind || entry->cleared || result_is_named(entry) ||
            balance_counts(used[entry->row], entry->id)) {
            continue;
        }
        uint32_t *hints = &totals.rows[entry->row].hints;
        *hints = (uint32_t)smaller((int32_t)*hints + entry->hints, FIGURE_LIMIT);
        if (entry->recorded != NOT_COUNTED) {
            record_add(&totals, entry->row, (counted_as)entry->recorded);
        }
    }
    return totals;
}

rating_history results_rating(const result_set *set)
{
    const balance *used = results_balance(set, RATING_PART);
    rating_history own = used != NULL ? used->rating : (rating_history){.latest = rating_new()};
    for (size_t index = 0; index < set->count; index++) {
        const result_entry *entry = &set->entries[index];
        if (entry->rated != NOT_COUNTED && !balance_counts(used, entry->id) &&
            !balance_forfeits(used, entry->id)) {
            rating_history_add(&own, entry->rating, (counted_as)entry->rated, entry->day);
        }
    }
    return own;
}

uint64_t results_hash(const result_set *set, size_t count)
{
    uint64_t hash = count;
    for (size_t index = 0; index < count; index++) {
        const result_entry *entry = &set->entries[index];
        const uint64_t rest = content_of(entry) << 9 | (uint64_t)entry->hints << 1 | entry->cleared;
        hash = random_mix(hash ^ entry->id) + random_mix(time_of(entry)) * 3 + random_mix(rest) +
               random_mix(names_of(entry)) * 5;
    }
    return hash;
}
