#include "store/save/field.h"

#include "base/unicode.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *end_line(char *text)
{
    const size_t length = strlen(text);
    char *longer = realloc(text, length + sizeof "\n");
    if (longer == NULL) {
        free(text);
        return NULL;
    }
    memcpy(longer + length, "\n", sizeof "\n");
    return longer;
}

char *field_write(void (*walk)(field *root, void *subject), void *subject, json_layout layout)
{
    store_error error = store_error_of(STORE_OK);
    field root = {.value = cJSON_CreateObject(), .writing = true, .error = &error};
    walk(&root, subject);
    char *text = NULL;
    if (error.status == STORE_OK) {
        text = layout == INDENTED ? cJSON_Print(root.value) : cJSON_PrintUnformatted(root.value);
    }
    cJSON_Delete(root.value);
    return text == NULL ? NULL : end_line(text);
}

/* An editor may have saved the file as UTF-16. A control character is wrong wherever it stands, but
 * cJSON would skip it as a space. So what cannot be seen becomes DEL, which neither cJSON nor a
 * name accepts. */
static char *as_utf8(const void *bytes, size_t length)
{
    enum { DELETE_CHARACTER = 0x7f };
    char *text = calloc(length * UNICODE_MAX_BYTES + 1, 1);
    unicode_reader reader = nf_unicode_open(bytes, length);
    size_t used = 0;
    for (uint32_t character;
         text != NULL && (character = nf_unicode_next(&reader)) != UNICODE_END;) {
        const uint32_t shown = character != '\n' && nf_unicode_is_space(character) ? ' '
                               : nf_unicode_is_invisible(character) ? DELETE_CHARACTER
                                                                    : character;
        used += nf_unicode_write(shown, text + used);
    }
    return text;
}

cJSON *field_parse(const void *bytes, size_t length, store_error *error)
{
    char *text = as_utf8(bytes, length);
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

/* An unknown key comes from the file and ends up on a terminal, so it is cut to fit and cleaned. */
static void append_key(store_error *error, const char *key)
{
    if (key == NULL) {
        return;
    }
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
    if (at != NULL) {
        append_path(at->parent);
        append_key(at->error, at->key);
    }
}

void field_require(const field *at, const char *key, bool holds)
{
    if (!holds && !at->writing && at->error->status == STORE_OK) {
        *at->error = store_error_of(STORE_SAVE_DAMAGED);
        append_path(at);
        append_key(at->error, key);
    }
}

static cJSON *add(field *parent, const char *key, cJSON *item)
{
    if (key == NULL ? cJSON_AddItemToArray(parent->value, item)
                    : cJSON_AddItemToObject(parent->value, key, item)) {
        return item;
    }
    cJSON_Delete(item);
    *parent->error = store_system_error(ENOMEM);
    return NULL;
}

static cJSON *first_member(const field *object)
{
    return cJSON_IsObject(object->value) ? object->value->child : NULL;
}

static cJSON *find(field *parent, const char *key)
{
    cJSON *found = key == NULL ? parent->next_item : first_member(parent);
    if (key == NULL) {
        parent->next_item = found == NULL ? NULL : found->next;
        return found;
    }
    uint32_t place = 0;
    for (; found != NULL && strcmp(found->string, key) != 0; found = found->next) {
        place++;
    }
    if (found != NULL && place < FIELD_MOST_MEMBERS) {
        parent->members_read |= UINT64_C(1) << place;
    }
    return found;
}

static field inside(const field *parent, const char *key, cJSON *value)
{
    return (field){
        .value = value,
        .writing = parent->writing,
        .error = parent->error,
        .parent = parent,
        .key = key,
    };
}

field field_object(field *parent, const char *key)
{
    cJSON *value = parent->writing ? add(parent, key, cJSON_CreateObject()) : find(parent, key);
    field_require(parent, key, cJSON_IsObject(value));
    return inside(parent, key, value);
}

field field_list(field *parent, const char *key, uint32_t count, uint32_t most)
{
    cJSON *value = parent->writing ? add(parent, key, cJSON_CreateArray()) : find(parent, key);
    field list = inside(parent, key, value);
    list.count = parent->writing ? count : (uint32_t)cJSON_GetArraySize(value);
    if (value != NULL && cJSON_IsArray(value) && list.count <= most) {
        list.next_item = value->child;
    } else {
        field_require(parent, key, false);
        list.count = 0;
    }
    return list;
}

bool field_flag(field *parent, const char *key, bool flag)
{
    const cJSON *value =
        parent->writing ? add(parent, key, cJSON_CreateBool(flag)) : find(parent, key);
    field_require(parent, key, cJSON_IsBool(value));
    return cJSON_IsTrue(value);
}

const char *field_text(field *parent, const char *key, const char *text)
{
    text = cJSON_GetStringValue(parent->writing ? add(parent, key, cJSON_CreateString(text))
                                                : find(parent, key));
    field_require(parent, key, text != NULL);
    return text == NULL ? "" : text;
}

int64_t field_number(field *parent, const char *key, int64_t number, int64_t low, int64_t high)
{
    /* What is not a number comes as NaN, which is in no range. */
    const double found = cJSON_GetNumberValue(
        parent->writing ? add(parent, key, cJSON_CreateNumber((double)number)) : find(parent, key));
    const bool fits =
        found >= (double)low && found <= (double)high && found == (double)(int64_t)found;
    field_require(parent, key, fits);
    return fits ? (int64_t)found : low;
}

uint32_t field_choice(field *parent, const char *key, uint32_t choice, const char *const *names,
                      uint32_t count)
{
    const char *text = field_text(parent, key, names[choice]);
    for (uint32_t index = 0; index < count; index++) {
        if (strcmp(text, names[index]) == 0) {
            return index;
        }
    }
    field_require(parent, key, false);
    return 0;
}

bool field_is_null(field *object, const char *key, bool is_null)
{
    if (object->writing && is_null) {
        add(object, key, cJSON_CreateNull());
    }
    return object->writing ? is_null : cJSON_IsNull(find(object, key));
}

bool field_has(const field *object, const char *key)
{
    return object->writing || cJSON_GetObjectItemCaseSensitive(object->value, key) != NULL;
}

uint32_t field_version(const field *at)
{
    while (at->parent != NULL) {
        at = at->parent;
    }
    const cJSON *version = cJSON_GetObjectItemCaseSensitive(at->value, "version");
    return at->writing || version == NULL ? UINT32_MAX : (uint32_t)version->valueint;
}

void field_finish(const field *object)
{
    const cJSON *member = first_member(object);
    for (uint64_t read = object->members_read; member != NULL && (read & 1) != 0; read >>= 1) {
        member = member->next;
    }
    if (member != NULL) {
        field_require(object, member->string, false);
    }
}
