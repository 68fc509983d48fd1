/* What has happened in the games that count: one small result for each. The record, the streaks and
 * the rating are worked out from these, and two sets merge as their union, so machines that have
 * traded codes agree whatever the order in which they traded. */
#ifndef PLAY_RESULTS_H
#define PLAY_RESULTS_H

#include "play/balance.h"

/* Either outcome may be NOT_COUNTED, and a game that has only had hints has neither. */
typedef struct result_entry {
    uint64_t id;
    uint32_t counter; /* one more than any that its machine held, so no clock decides the order */
    uint32_t day;     /* as in base/calendar.h; it serves only Glicko */
    uint32_t names[COLOUR_COUNT]; /* between people, the name_key of each colour; otherwise 0 */
    uint16_t rating;              /* the opponent's, if the game was rated; otherwise 0 */
    uint8_t kind;                 /* an nf_game */
    uint8_t row;                  /* of the record */
    uint8_t recorded;             /* a counted_as, for the record */
    uint8_t rated;                /* a counted_as, for the rating */
    uint8_t hints;
    bool resigned;
    bool cleared; /* from the record, by a reset; it still feeds the rating */
} result_entry;

/* Two people with a name between them have a score of their own, outside the record. */
static inline bool result_is_named(const result_entry *entry)
{
    return entry->names[RED] != 0 || entry->names[WHITE] != 0;
}

/* All zeros is the empty set. Every save takes a copy, so copies share their entries, and a set
 * gets its own only when it is about to change (copy-on-write). Each copy may live on its own
 * thread. */
typedef struct result_set {
    result_entry *entries; /* in the order of result_compare, and each id once */
    size_t count;
    struct shared_entries *memory;
    balance *balances; /* only those that are used, in the order of their first part */
    size_t balance_count;
} result_set;

void results_free(result_set *set);

/* By counter, day and id, for qsort. */
int result_compare(const void *one, const void *other);

/* Call it before any change: it makes the entries this set's own, with room for so many more.
 * False if there is no memory. */
bool results_reserve(result_set *set, size_t more);

/* These too are false if there is no memory. results_copy and results_unite fill in a new set,
 * which must be freed even then. */
bool results_add_balance(result_set *set, balance *totals);
bool results_copy(const result_set *from, result_set *copy);
bool results_unite(const result_set *one, const result_set *other, result_set *both);

/* What a union with another set does to the record of this one, in games. */
typedef struct result_changes {
    size_t added;
    size_t restored; /* that a reset had cleared here */
    size_t disputed; /* that ended differently in the two, so that one ending is left out */
} result_changes;

/* False if there is no memory. */
bool results_compare(const result_set *here, const result_set *other, result_changes *changes);

/* NULL if there is none. */
const result_entry *results_find(const result_set *set, uint64_t id);
const balance *results_balance(const result_set *set, uint32_t part);

/* Whether that game has been counted in the record; and whether it has been rated. */
bool results_have_finished(const result_set *set, uint64_t id);
bool results_have_rated(const result_set *set, uint64_t id);

/* Adds a result, or replaces the one with its id. A counter of 0 asks for a new one. It follows
 * results_reserve. */
void results_put(result_set *set, result_entry entry);

/* Clears one game's results from the record. False if there is no memory. */
bool results_clear(result_set *set, nf_game kind);

record results_record(const result_set *set, nf_game kind);
rating_history results_rating(const result_set *set);

/* A hash of the first so many results. Saves hold it, so the recipe cannot change. */
uint64_t results_hash(const result_set *set, size_t count);

#endif
