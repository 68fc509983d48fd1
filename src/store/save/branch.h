/* Writing JSON. Running out of memory is noted once, so callers need not check each step. */
#ifndef STORE_SAVE_BRANCH_H
#define STORE_SAVE_BRANCH_H

#include <cJSON.h>
#include <stdbool.h>

/* An object or array being filled. */
typedef struct branch {
    cJSON *value;
    bool *failed;
} branch;

typedef enum json_layout { INDENTED, ON_ONE_LINE } json_layout;

/* An object as text that ends with a line break. The caller frees it. NULL if out of memory. */
char *branch_write(void (*fill)(branch root, const void *subject), const void *subject,
                   json_layout layout);

/* `key` is NULL in an array, and otherwise must outlive the document. */
branch branch_object(branch parent, const char *key);
branch branch_array(branch parent, const char *key);
void branch_number(branch parent, const char *key, double number);
void branch_flag(branch parent, const char *key, bool flag);

/* A NULL text is written as null. */
void branch_text(branch parent, const char *key, const char *text);

#endif
