#include "store/save/field.h"

#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MEMBERS = 32 };

/* An editor may have saved the file as UTF-16. The format is all ASCII, so any other character is
 * wrong wherever it stands; so is NUL, which cJSON would skip as a space. */
static char *as_ascii(const void *bytes, size_t length)
{
    char *text = calloc(length + 1, 1);
    unicode_reader reader = nf_unicode_open(bytes, length);
    for (size_t index = 0; text != NULL && index < length; index++) {
        const uint32_t character = nf_unicode_next(&reader);
        if (character == UNICODE_END) {
            break;
        }
        const bool printable = character > ' ' && character <= '~';
        const uint32_t stand_in = nf_unicode_is_space(character) ? ' ' : '?';
        text[index] = (char)(printable || character == '\n' ? character : stand_in);
    }
    return text;
}

cJSON *field_parse(const void *bytes, size_t length, store_error *error)
{
    char *text = as_ascii(bytes, length);
    if (text == NULL) {
        *error = store_system_error(ENOMEM);
        return NULL;
    }
    const char *end = text;
    errno = 0;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true);
    /* Only errno tells a lack of memory from bad text, which would get a good save set aside. */
    if (root == NULL && errno == ENOMEM) {
        *error = store_system_error(ENOMEM);
    } else if (!cJSON_IsObject(root)) {
        size_t line = 1;
        for (const char *letter = text; root == NULL && letter < end; letter++) {
            line += *letter == '\n';
        }
        *error = store_error_of(STORE_SAVE_DAMAGED);
        (void)snprintf(error->detail, sizeof error->detail, "line %zu", line);
        cJSON_Delete(root);
        root = NULL;
    }
    free(text);
    return root;
}

/* An unknown key comes from the file, and ends up on a terminal. */
static void append_key(store_error *error, const char *key)
{
    size_t length = strlen(error->detail);
    (void)snprintf(error->detail + length, sizeof error->detail - length, "%s%s",
                   length == 0 ? "" : ".", *key == '\0' ? "\"\"" : key);
    for (char *letter = error->detail + length; *letter != '\0'; letter++) {
        if (*letter < ' ' || *letter > '~') {
            *letter = '?';
        }
    }
}

static void append_path(const field *at)
{
    if (at->parent != NULL) {
        append_path(at->parent);
        append_key(at->error, at->key);
    }
}

void field_refuse(const field *at, const char *key)
{
    if (at->error->status == STORE_OK) {
        *at->error = store_error_of(STORE_SAVE_DAMAGED);
        append_path(at);
        if (key != NULL) {
            append_key(at->error, key);
        }
    }
}

static const cJSON *first_member(const field *object)
{
    return cJSON_IsObject(object->value) ? object->value->child : NULL;
}

field field_member(field *object, const char *key)
{
    if (key == NULL) {
        return *object;
    }
    uint32_t place = 0;
    const cJSON *member = first_member(object);
    while (member != NULL && strcmp(member->string, key) != 0) {
        member = member->next;
        place++;
    }
    if (member == NULL) {
        field_refuse(object, cJSON_IsObject(object->value) ? key : NULL);
    } else if (place < MOST_MEMBERS) {
        object->members_read |= 1u << place;
    }
    return (field){.value = member, .parent = object, .key = key, .error = object->error};
}

void field_finish(const field *object)
{
    const cJSON *member = first_member(object);
    for (uint32_t read = object->members_read; member != NULL && (read & 1) != 0; read >>= 1) {
        member = member->next;
    }
    if (member != NULL) {
        field_refuse(object, member->string);
    }
}

bool field_is_null(field *object, const char *key)
{
    return cJSON_IsNull(field_member(object, key).value);
}

bool field_flag(field *object, const char *key)
{
    const cJSON *value = field_member(object, key).value;
    if (!cJSON_IsBool(value)) {
        field_refuse(object, key);
    }
    return cJSON_IsTrue(value);
}

const char *field_text(field *object, const char *key)
{
    const char *text = cJSON_GetStringValue(field_member(object, key).value);
    if (text == NULL) {
        field_refuse(object, key);
    }
    return text == NULL ? "" : text;
}

int64_t field_number(field *object, const char *key, int64_t low, int64_t high)
{
    /* What is not a number comes as NaN, which is in no range. */
    const double number = cJSON_GetNumberValue(field_member(object, key).value);
    if (number >= (double)low && number <= (double)high && number == (double)(int64_t)number) {
        return (int64_t)number;
    }
    field_refuse(object, key);
    return low;
}

uint32_t field_choice(field *object, const char *key, const char *const *names, uint32_t count)
{
    const char *text = field_text(object, key);
    for (uint32_t index = 0; index < count; index++) {
        if (strcmp(text, names[index]) == 0) {
            return index;
        }
    }
    field_refuse(object, key);
    return 0;
}

field field_first_item(field *object, const char *key, uint32_t most)
{
    field list = field_member(object, key);
    if (list.value != NULL && cJSON_IsArray(list.value) &&
        (uint32_t)cJSON_GetArraySize(list.value) <= most) {
        list.value = list.value->child;
    } else {
        field_refuse(object, key);
        list.value = NULL;
    }
    return list;
}

field field_next_item(field item)
{
    item.value = item.value->next;
    item.members_read = 0;
    return item;
}
