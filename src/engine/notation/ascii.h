/* Letters and digits whatever the locale: a Turkish one would not lower "I" to "i". */
#ifndef ENGINE_NOTATION_ASCII_H
#define ENGINE_NOTATION_ASCII_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

static inline int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static inline bool ascii_is_digit(int64_t letter)
{
    return letter >= '0' && letter <= '9';
}

/* Whether the word, in either letter case, is one of a list in lower case with spaces between. */
static inline bool ascii_word_is(const char *word, const char *list)
{
    for (; *list != '\0'; list += *list == ' ') {
        const char *rest = word;
        for (; *list != '\0' && *list != ' ' && ascii_lower(*rest) == *list; list++) {
            rest++;
        }
        if (*rest == '\0' && (*list == '\0' || *list == ' ')) {
            return true;
        }
        list += strcspn(list, " ");
    }
    return false;
}

#endif
