#include "words/language.h"

#include "base/common.h"

#include <stdlib.h>
#include <string.h>

const translation translation_en = {
    .code = "en",
    .phrases =
        {
            [SAY_NOTHING] = "",
#define PHRASE(name, text) [SAY_##name] = (text),
#define PLURAL(name, one, other) [SAY_##name] = (one), [SAY_##name##_OTHER] = (other),
#include "words/catalogue/all.def"
#undef PHRASE
#undef PLURAL
        },
};

static const translation *const known[] = {&translation_en, &translation_es};
static const translation *in_use = &translation_en;

void language_use(const translation *chosen)
{
    in_use = chosen;
}

const translation *language_in_use(void)
{
    return in_use;
}

static bool names_language(const char *name, const char *code)
{
    const size_t length = strcspn(name, "_-.@:");
    return length == strlen(code) && strncmp(name, code, length) == 0;
}

const translation *language_among(const char *names)
{
    for (const char *name = names; name != NULL; name = strchr(name, ':')) {
        name += *name == ':';
        for (size_t index = 0; index < COUNT_OF(known); index++) {
            if (names_language(name, known[index]->code)) {
                return known[index];
            }
        }
    }
    return NULL;
}

const translation *language_of_environment(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t index = 0; index < COUNT_OF(variables); index++) {
        const char *locale = getenv(variables[index]);
        if (locale == NULL || *locale == '\0') {
            continue;
        }
        /* As in gettext, the C locale is a request for no translation, whatever LANGUAGE says. */
        const bool plain = names_language(locale, "C") || names_language(locale, "POSIX");
        const translation *found = plain ? NULL : language_among(getenv("LANGUAGE"));
        found = found != NULL ? found : language_among(locale);
        return found != NULL ? found : &translation_en;
    }
    return language_among(getenv("LANGUAGE"));
}
