/* The languages that the catalogue speaks. Their tables are made from po/ at build time. */
#ifndef WORDS_LANGUAGE_H
#define WORDS_LANGUAGE_H

#include "words/words.h"

#include <stdbool.h>

typedef struct translation {
    const char *code;
    bool zero_is_singular;
    const char *phrases[PHRASE_COUNT]; /* NULL where English must serve */
} translation;

extern const translation translation_en;
extern const translation translation_es;

/* It reads no state, so any thread may call it. */
const char *words_in(const translation *language, phrase_id phrase);

/* English until told otherwise. This is the catalogue's only state, and one thread owns it. */
void language_use(const translation *chosen);
const translation *language_in_use(void);

/* The first that we have in a list such as "ca:es_ES.UTF-8". NULL if there is none. */
const translation *language_among(const char *names);

/* What the environment asks for, in gettext's order. NULL if it says nothing at all. */
const translation *language_of_environment(void);

#endif
