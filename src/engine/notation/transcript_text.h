/* The characters of a game text, and the pieces of it that are kept. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_TEXT_H
#define ENGINE_NOTATION_TRANSCRIPT_TEXT_H

#include "base/unicode.h"
#include "engine/notation/ascii.h"

#include <ninefold/status.h>

#include <string.h>

enum { TOKEN_TEXT_SIZE = 128, ELLIPSIS = 0x2026 };

/* Printable UTF-8. What does not fit is cut between two characters. */
typedef struct token_text {
    char text[TOKEN_TEXT_SIZE];
    size_t length;
} token_text;

static inline void text_append(token_text *text, uint32_t character)
{
    if (text->length + UNICODE_MAX_BYTES < TOKEN_TEXT_SIZE) {
        text->length += nf_unicode_write(character, text->text + text->length);
        text->text[text->length] = '\0';
    }
}

/* Copies as many whole characters as fit. */
static inline void text_copy(char *copy, size_t size, const char *text)
{
    size_t length = strlen(text) < size ? strlen(text) : size - 1;
    while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
}

static inline nf_error error_at(nf_status status, size_t move_number, const char *word)
{
    nf_error error = {.status = status, .move_number = (uint32_t)move_number};
    text_copy(error.word, sizeof error.word, word);
    return error;
}

#define NO_ERROR_FOUND ((nf_error){NF_OK, 0, ""})

static inline bool word_is_among(const token_text *word, const char *const choices[])
{
    while (*choices != NULL && !ascii_word_is(word->text, *choices)) {
        choices++;
    }
    return *choices != NULL;
}

#define WORD_IS(word, ...) word_is_among(word, (const char *const[]){__VA_ARGS__, NULL})

/* A word that people put between moves without remarking on them. */
static inline bool is_linking_word(const token_text *word)
{
    return WORD_IS(word, "x", "o", "r", "w", "red", "white", "move", "turn", "plays", "and", "then",
                   "rojo", "blanco", "jugada", "turno", "juega", "y");
}

static inline bool is_one_of(uint32_t character, const char *set)
{
    return character > 0 && character < 0x80 && strchr(set, (int)character) != NULL;
}

static inline uint32_t take_visible(unicode_reader *reader)
{
    uint32_t character = nf_unicode_next(reader);
    while (nf_unicode_is_invisible(character)) {
        character = nf_unicode_next(reader);
    }
    return character;
}

/* Undoes what word processors and East Asian keyboards make of ASCII. */
static inline uint32_t plain(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e) {
        return character - 0xff01 + '!';
    }
    if (nf_unicode_is_space(character)) {
        return nf_unicode_is_line_break(character) ? '\n' : ' ';
    }
    return nf_unicode_is_dash(character) ? '-' : nf_unicode_is_quote(character) ? '"' : character;
}

static inline uint32_t take(unicode_reader *reader)
{
    return plain(take_visible(reader));
}

static inline uint32_t peek(unicode_reader reader, uint32_t skipped)
{
    while (skipped-- > 0) {
        take(&reader);
    }
    return take(&reader);
}

/* Takes all of the text, or nothing. */
static inline bool take_text(unicode_reader *reader, const char *text)
{
    unicode_reader ahead = *reader;
    for (; *text != '\0'; text++) {
        if (take(&ahead) != (uint8_t)*text) {
            return false;
        }
    }
    *reader = ahead;
    return true;
}

static inline void skip_any_of(unicode_reader *reader, const char *set)
{
    for (unicode_reader ahead = *reader; is_one_of(take(&ahead), set);) {
        *reader = ahead;
    }
}

#endif
