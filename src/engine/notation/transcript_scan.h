/* Cuts a game text into tokens, each in time proportional to its length. */
#ifndef ENGINE_NOTATION_TRANSCRIPT_SCAN_H
#define ENGINE_NOTATION_TRANSCRIPT_SCAN_H

#include "base/unicode.h"
#include "engine/notation/ascii.h"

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

/* After a move, such a word shows that it may not have been played. */
static inline bool talks_of_a_move(const token_text *word)
{
    return WORD_IS(word, "is", "was", "would", "looks", "or", "next", "era");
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

typedef enum token_kind {
    TOKEN_END,
    TOKEN_LINE_BREAK,
    TOKEN_TAG,        /* [Key "value"] */
    TOKEN_BROKEN_TAG, /* a tag that its line does not close */
    TOKEN_POSITION,   /* 3/1x1/3 o, or only its start */
    TOKEN_BRACKET,    /* any of {}()[] */
    TOKEN_MOVE,       /* e5 or 5-3, on the board or off it */
    TOKEN_NEAR_MOVE,  /* 5e, ee5, B2a1 or a lone e */
    TOKEN_RESULT,     /* 1-0 or 0-1; the kinds below could all be another program's move */
    TOKEN_LETTERS,    /* ee or dt: a near move, unless it is a word of a sentence */
    TOKEN_NUMBER,     /* of one or two digits */
    TOKEN_FIGURE,     /* 2024, 10:30, 0.5, 52% or $1 */
    TOKEN_PROSE,
} token_kind;

/* What follows a number. */
typedef enum number_mark {
    MARK_NONE,
    MARK_DOT,     /* 7. or 7) */
    MARK_ELLIPSIS /* 7... stands before the second move of a pair */
} number_mark;

/* A ";", "//" or "#" before a token may begin a comment, but lists use them too. */
typedef enum comment_mark { NO_COMMENT_MARK, COMMENT_MARK_JOINED, COMMENT_MARK_APART } comment_mark;

typedef struct token {
    token_kind kind;
    number_mark mark;
    uint32_t number;   /* that the word begins with */
    size_t separators; /* of cells, since the token before */
    comment_mark comment;
    uint32_t before;      /* the last punctuation since the token before, or else a space */
    uint32_t after;       /* the very next character */
    unicode_reader start; /* for quoting the text in an error */
    token_text word;      /* for a tag, its key */
    token_text value;     /* of a tag */
} token;

static inline bool is_word(const token *found)
{
    return found->kind == TOKEN_PROSE || found->kind == TOKEN_LETTERS;
}

/* In a remark there are no tags, which could hide its closing brace. */
token nf_transcript_scan(unicode_reader *reader, bool in_remark);

#endif
