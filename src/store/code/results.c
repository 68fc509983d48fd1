/* Most of a result is its id. The rest is written as its difference from the result before, or for
 * the opponent's rating from the last game at that level, and so takes only a few bits. After a
 * merge the results of several machines stand by turns, each with its own clock and rating, so a
 * result names which of the last few is the model for those two. */
#include "store/code/results.h"

#include "base/calendar.h"
#include "store/validation.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_BYTES_OF_A_RESULT = 44, MODELS = 3, NAMES_REMEMBERED = 63 };

typedef struct predictions {
    result_entry models[MODELS]; /* newest first */
    uint16_t ratings[RECORD_ROWS];
    uint32_t names[NAMES_REMEMBERED];
    uint32_t name_count;
} predictions;

/* A name is written in full the first time, and after that as its place among those. */
static uint32_t walk_name(bit_stream *data, uint32_t name, predictions *known)
{
    uint32_t place = 0;
    while (place < known->name_count && known->names[place] != name) {
        place++;
    }
    place = bits_choice(data, place, known->name_count);
    if (place < known->name_count) {
        return known->names[place];
    }
    known->name_count %= NAMES_REMEMBERED;
    return known->names[known->name_count++] = (uint32_t)bits_fixed(data, name, 32);
}

static int32_t days_apart(const result_entry *one, const result_entry *other)
{
    return abs((int32_t)(one->day - other->day));
}

static result_entry walk_model(bit_stream *data, const result_entry *entry,
                               const predictions *known)
{
    uint32_t nearest = 0;
    for (uint32_t age = 1; age < MODELS; age++) {
        if (days_apart(entry, &known->models[age]) < days_apart(entry, &known->models[nearest])) {
            nearest = age;
        }
    }
    return known->models[bits_number(data, nearest, MODELS - 1)];
}

static void walk_result(bit_stream *data, result_entry *entry, predictions *known)
{
    const result_entry *last = &known->models[0];
    const bool is_long = bits_flag(data, entry->id >> GAME_ID_BITS != 0);
    entry->id = bits_fixed(data, entry->id, is_long ? 64 : GAME_ID_BITS);
    const uint32_t step = entry->counter - last->counter;
    entry->counter =
        last->counter + (bits_flag(data, step == 1) ? 1 : bits_number(data, step, FIGURE_LIMIT));
    const result_entry model = walk_model(data, entry, known);
    entry->day = model.day +
                 (uint32_t)bits_change(data, (int32_t)(entry->day - model.day), CALENDAR_LAST_DAY);
    entry->kind = (uint8_t)bits_choice(data, entry->kind, NF_ULTIMATE);
    entry->row = (uint8_t)bits_choice(data, entry->row, FRIENDS_ROW);
    entry->recorded = (uint8_t)bits_choice(data, entry->recorded, COUNTED_LOST);
    entry->rated = (uint8_t)bits_choice(data, entry->rated, COUNTED_LOST);
    if (entry->rated != NOT_COUNTED) {
        uint16_t *expected = &known->ratings[entry->row];
        *expected = model.row == entry->row && model.rating != 0 ? model.rating : *expected;
        entry->rating =
            (uint16_t)(*expected + bits_change(data, entry->rating - *expected, HIGHEST_RATING));
        *expected = entry->rating;
    }
    if (entry->row == FRIENDS_ROW && bits_flag(data, result_is_named(entry))) {
        entry->names[RED] = walk_name(data, entry->names[RED], known);
        entry->names[WHITE] = walk_name(data, entry->names[WHITE], known);
    }
    if (bits_flag(data, entry->hints > 0 || entry->resigned || entry->cleared)) {
        entry->hints = (uint8_t)bits_number(data, entry->hints, UINT8_MAX);
        entry->resigned = bits_flag(data, entry->resigned);
        entry->cleared = bits_flag(data, entry->cleared);
    }
    data->damaged |= !result_is_valid(entry) || entry->counter > FIGURE_LIMIT ||
                     entry->day > CALENDAR_LAST_DAY || entry->rating > HIGHEST_RATING ||
                     result_compare(last, entry) >= 0;
    memmove(known->models + 1, known->models, sizeof known->models - sizeof *entry);
    known->models[0] = *entry;
}

bool walk_results(bit_stream *data, result_set *set)
{
    /* The size of the data bounds the count, so a false count cannot ask for much memory. */
    const uint32_t count =
        bits_number(data, (uint32_t)set->count, (uint32_t)(data->size * 8 / GAME_ID_BITS));
    if (!data->writing && count > 0 && !results_reserve(set, count)) {
        return false;
    }
    predictions known = {0};
    for (uint32_t index = 0; index < count && !data->damaged; index++) {
        result_entry entry = data->writing ? set->entries[index] : (result_entry){0};
        walk_result(data, &entry, &known);
        if (!data->writing && !data->damaged) {
            set->entries[set->count++] = entry;
        }
    }
    return true;
}

uint8_t *results_pack(const result_set *set, size_t first, size_t end, size_t *length)
{
    result_entry none = {0};
    result_set part = {.entries = first < end ? set->entries + first : &none, .count = end - first};
    const size_t size = (part.count + 1) * MOST_BYTES_OF_A_RESULT;
    bit_stream data = {.target = calloc(size, 1), .size = size, .writing = true};
    if (data.target != NULL) {
        walk_results(&data, &part);
    }
    *length = (data.used + 7) / 8;
    return data.target;
}

store_status results_unpack(const uint8_t *bytes, size_t length, result_set *set)
{
    bit_stream data = {.source = bytes, .size = length};
    if (!walk_results(&data, set)) {
        return STORE_SYSTEM;
    }
    return bits_are_spent(data) ? STORE_OK : STORE_SAVE_DAMAGED;
}
