#include "guest/http/page.h"

#include "base/common.h"
#include "words/language.h"

#include <cjson/cJSON.h>
#include <stdio.h>
#include <string.h>

/* The phrases that the page uses. */
#define WORD(name) {#name, SAY_##name},
static const struct {
    const char *name;
    phrase_id phrase;
} page_words[] = {
#include "guest/http/page_words.def"
};

static const translation *language_of(const char *header)
{
    /* Browsers list languages from the best down, so their weights need not be read. */
    char names[256];
    (void)snprintf(names, sizeof names, "%s", header);
    for (char *letter = names; (letter = strpbrk(letter, ",; ")) != NULL;) {
        *letter = ':';
    }
    const translation *found = language_among(names);
    return found != NULL ? found : &translation_en;
}

static void add_words(const translation *language, struct evbuffer *body)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "language", language->code);
    for (size_t index = 0; index < COUNT_OF(page_words); index++) {
        cJSON_AddStringToObject(root, page_words[index].name,
                                words_in(language, page_words[index].phrase));
    }
    char *json = cJSON_PrintUnformatted(root);
    if (json != NULL) {
        evbuffer_add(body, json, strlen(json));
    }
    cJSON_free(json);
    cJSON_Delete(root);
}

const char *page_find(const char *path, const char *languages, struct evbuffer *body)
{
    if (strcmp(path, "/words.json") == 0) {
        add_words(language_of(languages), body);
        return "application/json";
    }
    for (const page_file *file = page_files; file->path != NULL; file++) {
        if (strcmp(path, file->path) == 0) {
            evbuffer_add_reference(body, file->bytes, file->length, NULL, NULL);
            return file->type;
        }
    }
    return NULL;
}
