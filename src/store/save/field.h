/* Strict reading of JSON. The first fault is noted with its path, and every reader still returns a
 * value in range, so callers need not check each step. */
#ifndef STORE_SAVE_FIELD_H
#define STORE_SAVE_FIELD_H

#include "store/error.h"

#include <cJSON.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct field {
    const cJSON *value; /* NULL if it is missing */
    const struct field *parent;
    const char *key;
    uint32_t members_read; /* a bit each, by their place in the object */
    store_error *error;
} field;

/* The whole text as one value, which the caller deletes. NULL after noting the line at fault. */
cJSON *field_parse(const void *bytes, size_t length, store_error *error);

field field_member(field *object, const char *key);

/* Refuses a member that was never asked for, which is an unknown key or a repeated one. */
void field_finish(const field *object);

/* Notes a fault in a member, or with a NULL key in the field itself. */
void field_refuse(const field *at, const char *key);

/* These read a member, or with a NULL key the field itself. */
bool field_is_null(field *object, const char *key);
bool field_flag(field *object, const char *key);
const char *field_text(field *object, const char *key);
int64_t field_number(field *object, const char *key, int64_t low, int64_t high);
uint32_t field_choice(field *object, const char *key, const char *const *names, uint32_t count);

/* The first item of an array of at most `most`. Its `value` is NULL after the last. */
field field_first_item(field *object, const char *key, uint32_t most);
field field_next_item(field item);

#endif
