#include "store/save/branch.h"

#include <stdlib.h>
#include <string.h>

static branch add(branch parent, const char *key, cJSON *item)
{
    if (key == NULL ? cJSON_AddItemToArray(parent.value, item)
                    : cJSON_AddItemToObjectCS(parent.value, key, item)) {
        return (branch){item, parent.failed};
    }
    cJSON_Delete(item);
    *parent.failed = true;
    return (branch){NULL, parent.failed};
}

branch branch_object(branch parent, const char *key)
{
    return add(parent, key, cJSON_CreateObject());
}

branch branch_array(branch parent, const char *key)
{
    return add(parent, key, cJSON_CreateArray());
}

void branch_number(branch parent, const char *key, double number)
{
    add(parent, key, cJSON_CreateNumber(number));
}

void branch_flag(branch parent, const char *key, bool flag)
{
    add(parent, key, cJSON_CreateBool(flag));
}

void branch_text(branch parent, const char *key, const char *text)
{
    add(parent, key, text == NULL ? cJSON_CreateNull() : cJSON_CreateString(text));
}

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

char *branch_write(void (*fill)(branch root, const void *subject), const void *subject,
                   json_layout layout)
{
    bool failed = false;
    const branch root = {cJSON_CreateObject(), &failed};
    fill(root, subject);
    char *text = NULL;
    if (!failed) {
        text = layout == INDENTED ? cJSON_Print(root.value) : cJSON_PrintUnformatted(root.value);
    }
    cJSON_Delete(root.value);
    return text == NULL ? NULL : end_line(text);
}
