/* A set of whole numbers, kept as sorted intervals with a gap between any two. */
#ifndef BASE_INTERVALS_H
#define BASE_INTERVALS_H

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Callers keep a set to half of this, so that a union of two has room. */
enum { MOST_INTERVALS = 256 };

typedef struct interval {
    uint64_t first;
    uint64_t last;
} interval;

typedef struct interval_set {
    uint64_t count;
    interval at[MOST_INTERVALS];
} interval_set;

static inline uint64_t interval_length(interval one)
{
    return one.last - one.first + 1;
}

static inline bool interval_has(interval one, uint64_t number)
{
    return one.first <= number && number <= one.last;
}

static inline bool intervals_have(const interval_set *set, uint64_t number)
{
    for (size_t index = 0; index < set->count; index++) {
        if (interval_has(set->at[index], number)) {
            return true;
        }
    }
    return false;
}

static inline void intervals_remove(interval_set *set, size_t index)
{
    set->count--;
    memmove(set->at + index, set->at + index + 1, (set->count - index) * sizeof(interval));
}

/* The new interval is merged with those that it overlaps or touches. */
static inline void intervals_add(interval_set *set, interval added)
{
    size_t place = 0;
    while (place < set->count && set->at[place].last + 1 < added.first) {
        place++;
    }
    while (place < set->count && set->at[place].first <= added.last + 1) {
        const interval met = set->at[place];
        added.first = met.first < added.first ? met.first : added.first;
        added.last = met.last > added.last ? met.last : added.last;
        intervals_remove(set, place);
    }
    assert(set->count < MOST_INTERVALS);
    memmove(set->at + place + 1, set->at + place, (set->count++ - place) * sizeof added);
    set->at[place] = added;
}

static inline void intervals_unite(interval_set *set, const interval_set *other)
{
    for (size_t index = 0; index < other->count; index++) {
        intervals_add(set, other->at[index]);
    }
}

#endif
