/* JSON in both directions, so that one function describes a format for its reader and its writer.
 * Each call is given a member's value and returns it: when writing, the same one, and when reading,
 * the text's. The first fault is noted with its path, and what is returned is still in range, so
 * callers need not check each step. */
#ifndef STORE_SAVE_FIELD_H
#define STORE_SAVE_FIELD_H

#include "store/error.h"

#include <cjson/cJSON.h>
#include <stdbool.h>
#include <stdint.h>

enum { FIELD_MOST_MEMBERS = 64 };

/* An object or a list. In a list every key is NULL, and means the next item. */
typedef struct field {
    cJSON *value; /* NULL if it is missing */
    bool writing;
    store_error *error;
    const struct field *parent;
    const char *key;
    uint64_t members_read; /* a bit each, by their place in the object */
    cJSON *next_item;
    uint32_t count; /* of a list's items */
} field;

typedef enum json_layout { INDENTED, ON_ONE_LINE } json_layout;

/* An object as text that ends with a line break. The caller frees it. NULL if out of memory. */
char *field_write(void (*walk)(field *root, void *subject), void *subject, json_layout layout);

/* The whole text as one object, which the caller deletes. NULL after noting the line at fault. */
cJSON *field_parse(const void *bytes, size_t length, store_error *error);

field field_object(field *parent, const char *key);
field field_list(field *parent, const char *key, uint32_t count, uint32_t most);
bool field_flag(field *parent, const char *key, bool flag);
const char *field_text(field *parent, const char *key, const char *text);
int64_t field_number(field *parent, const char *key, int64_t number, int64_t low, int64_t high);
uint32_t field_choice(field *parent, const char *key, uint32_t choice, const char *const *names,
                      uint32_t count);

/* If it is not null, the member is still to be read or written. */
bool field_is_null(field *object, const char *key, bool is_null);

/* For a member that older texts lack. Always true when writing. */
bool field_has(const field *object, const char *key);

/* The "version" at the root, which must have been read. When writing, higher than any. */
uint32_t field_version(const field *at);

/* Refuses a member that was never asked for, which is an unknown key or a repeated one. */
void field_finish(const field *object);

/* When reading, notes a fault in a member, or with a NULL key in the field itself. */
void field_require(const field *at, const char *key, bool holds);

#endif
