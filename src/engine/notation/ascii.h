/* Letters and spaces whatever the locale: a Turkish one would not lower "I" to "i". */
#ifndef ENGINE_NOTATION_ASCII_H
#define ENGINE_NOTATION_ASCII_H

#include <stdbool.h>
#include <stdint.h>

static inline int ascii_lower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

static inline bool ascii_is_digit(int64_t letter)
{
    return letter >= '0' && letter <= '9';
}

static inline bool ascii_is_space(char letter)
{
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

static inline bool ascii_word_is(const char *word, const char *lower_case)
{
    while (*lower_case != '\0' && ascii_lower(*word) == *lower_case) {
        word++;
        lower_case++;
    }
    return *lower_case == '\0' && *word == '\0';
}

#endif
