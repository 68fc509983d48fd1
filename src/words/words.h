/* The catalogue: every word that a player reads. A phrase has numbered gaps, {1} to {9}, which are
 * filled with plain text, so nothing that a player wrote is ever a format string. */
#ifndef WORDS_WORDS_H
#define WORDS_WORDS_H

#include <stddef.h>
#include <stdint.h>

/* A PLURAL takes two places: the form for one, then the form for any other number. */
typedef enum phrase_id {
    SAY_NOTHING,
#define PHRASE(name, text) SAY_##name,
#define PLURAL(name, one, other) SAY_##name, SAY_##name##_OTHER,
#include "words/catalogue/all.def"
#undef PHRASE
#undef PLURAL
    PHRASE_COUNT
} phrase_id;

enum { SENTENCE_SIZE = 512 };

/* Valid UTF-8. What does not fit is cut between two characters. */
typedef struct sentence {
    char text[SENTENCE_SIZE];
} sentence;

const char *words(phrase_id phrase);

sentence words_fill(phrase_id phrase, const char *const gaps[], size_t gap_count);

/* WORDS(SAY_PLAYS, "Red", nf_move_write(move).text): in C11, the text of a returned value lasts to
 * the end of the whole expression. */
#define WORDS(phrase, ...)                                                                         \
    words_fill(phrase, (const char *const[]){__VA_ARGS__},                                         \
               sizeof((const char *const[]){__VA_ARGS__}) / sizeof(const char *))

/* Text from anywhere, made safe to show: control characters and broken UTF-8 are replaced. */
sentence words_plain(const char *text);

/* A phrase that has no gaps. */
sentence words_whole(phrase_id phrase);

/* Two sentences, of which either may be empty. */
sentence words_joined(const char *first, const char *second);

sentence words_number(uint64_t number);

/* The form of a PLURAL that suits the count, with the count in its first gap. */
sentence words_count(phrase_id phrase, uint64_t count);

#endif
