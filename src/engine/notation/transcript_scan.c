#include "engine/notation/transcript_scan.h"

#include "engine/notation/ascii.h"

#include <string.h>

/* Characters */

static uint32_t next_visible(unicode_reader *reader)
{
    uint32_t character = nf_unicode_next(reader);
    while (nf_unicode_is_invisible(character)) {
        character = nf_unicode_next(reader);
    }
    return character;
}

/* Undoes what word processors and East Asian keyboards make of ASCII. */
static uint32_t plain(uint32_t character)
{
    if (character >= 0xff01 && character <= 0xff5e) {
        return character - 0xff01 + '!';
    }
    if (nf_unicode_is_space(character)) {
        return nf_unicode_is_line_break(character) ? '\n' : ' ';
    }
    return nf_unicode_is_dash(character) ? '-' : nf_unicode_is_quote(character) ? '"' : character;
}

static uint32_t take(unicode_reader *reader)
{
    return plain(next_visible(reader));
}

static uint32_t peek(unicode_reader reader, uint32_t skipped)
{
    while (skipped-- > 0) {
        take(&reader);
    }
    return take(&reader);
}

static bool take_text(unicode_reader *reader, const char *text)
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

static void skip_any_of(unicode_reader *reader, const char *set)
{
    while (peek(*reader, 0) < 0x80 && strchr(set, (int)peek(*reader, 0)) != NULL) {
        take(reader);
    }
}

static uint32_t lower(uint32_t character)
{
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

static bool is_digit(uint32_t character)
{
    return character >= '0' && character <= '9';
}

static bool is_column(uint32_t character)
{
    return lower(character) >= 'a' && lower(character) <= 'i';
}

/* Latin, Greek and Cyrillic, since all three have letters that pass for a column's. */
static bool is_letter(uint32_t character)
{
    return (lower(character) >= 'a' && lower(character) <= 'z') ||
           (character >= 0xc0 && character < 0x530);
}

static void append(token_text *text, uint32_t character)
{
    if (text->length + UNICODE_MAX_BYTES < TOKEN_TEXT_SIZE) {
        text->length += nf_unicode_write(character, text->text + text->length);
        text->text[text->length] = '\0';
    }
}

/* Tags */

/* Reads up to `quotes` closing quotes and a bracket. False if the line ends first. */
static bool scan_value(unicode_reader *reader, uint32_t quotes, token_text *value)
{
    for (;;) {
        unicode_reader ahead = *reader;
        if (take_text(&ahead, quotes == 2 ? "\"\"" : quotes == 1 ? "\"" : "")) {
            if (take_text(&ahead, "]") || take_text(&ahead, " ]")) {
                *reader = ahead;
                return true;
            }
        }
        uint32_t character = next_visible(reader);
        if (character == '\\') {
            character = next_visible(reader);
        }
        if (character == UNICODE_END || plain(character) == '\n') {
            return false;
        }
        append(value, plain(character) == ' ' ? ' ' : character);
    }
}

/* These change what the moves mean, so they are tags even with their quotes left out. */
static bool is_vital_key(const char *key)
{
    return ascii_word_is(key, "game") || ascii_word_is(key, "first") ||
           ascii_word_is(key, "position");
}

/* After an opening bracket. Reads nothing if the bracket is mere punctuation, as in [e5, d4]. */
static bool scan_tag(unicode_reader *reader, token *found)
{
    unicode_reader ahead = *reader;
    token tag = {0};
    skip_any_of(&ahead, " ");
    while (is_letter(peek(ahead, 0)) ||
           (tag.word.length > 1 && (is_digit(peek(ahead, 0)) || peek(ahead, 0) == '_'))) {
        append(&tag.word, take(&ahead));
    }
    skip_any_of(&ahead, " :=,;");

    /* A spreadsheet doubles the quotes. */
    uint32_t quotes = take_text(&ahead, "\"");
    unicode_reader raw = ahead;
    if (quotes == 1 && next_visible(&raw) == '"' && peek(raw, 0) != ']' && peek(raw, 0) != ' ') {
        ahead = raw;
        quotes = 2;
    }
    if (tag.word.length == 0 || (quotes == 0 && !is_vital_key(tag.word.text))) {
        return false;
    }
    tag.kind = scan_value(&ahead, quotes, &tag.value) ? TOKEN_TAG : TOKEN_BROKEN_TAG;
    *reader = ahead;
    *found = tag;
    return true;
}

/* Words */

/* A word with 'c' for each column letter, 'l' for other letters and '9' for digits. */
typedef token_text word_shape;

static bool has_shape(const word_shape *shape, const char *const shapes[])
{
    while (*shapes != NULL && strcmp(shape->text, *shapes) != 0) {
        shapes++;
    }
    return *shapes != NULL;
}

#define HAS_SHAPE(shape, ...) has_shape(shape, (const char *const[]){__VA_ARGS__, NULL})

static bool word_goes_on(unicode_reader reader, const word_shape *shape)
{
    const uint32_t character = peek(reader, 0);
    if (character == '-') {
        return shape->text[shape->length - 1] == '9' && is_digit(peek(reader, 1));
    }
    if (character == '"' || character == '/' || character == '.') {
        /* I'd, N/A and e.g. are words, and hold no lone column letter. */
        return strchr(shape->text, '9') == NULL && is_letter(peek(reader, 1)) &&
               !is_digit(peek(reader, 2));
    }
    if (is_column(character) && HAS_SHAPE(shape, "c9") && is_digit(peek(reader, 1))) {
        return false; /* e5d4 is two moves */
    }
    return is_letter(character) || is_digit(character);
}

/* As when a space is lost: "playse5". */
static bool ends_with_a_square(const word_shape *shape)
{
    return shape->length > 2 && strcmp(shape->text + shape->length - 2, "c9") == 0;
}

static bool is_near_move(const word_shape *shape, unicode_reader rest)
{
    if (HAS_SHAPE(shape, "c")) {
        /* "What a game" and <b> are prose, but "e5 d b2" has lost a row number. */
        skip_any_of(&rest, " ");
        return peek(rest, 0) != '>' && (!is_letter(peek(rest, 0)) || is_digit(peek(rest, 1)));
    }
    const bool hyphened_moves = shape->length > 4 && strspn(shape->text, "9-") == shape->length &&
                                strstr(shape->text, "99") == NULL;
    return hyphened_moves || HAS_SHAPE(shape, "9c") || strncmp(shape->text, "c9", 2) == 0 ||
           (shape->length <= 4 && strstr(shape->text, "c9") != NULL) || ends_with_a_square(shape);
}

static token_kind classify(const char *word, const word_shape *shape, unicode_reader rest)
{
    if (strcmp(word, "1-0") == 0 || strcmp(word, "0-1") == 0) {
        return TOKEN_RESULT;
    }
    if (HAS_SHAPE(shape, "c9", "l9", "c99", "l99", "9-9", "99-9", "9-99")) {
        return TOKEN_MOVE;
    }
    if (strspn(shape->text, "9") == shape->length) {
        /* "1..." goes on with a pair of moves, and so starts nothing. */
        const bool label = (peek(rest, 0) == '.' && peek(rest, 1) != '.') || peek(rest, 0) == ')';
        return label ? TOKEN_LABEL : TOKEN_NUMBER;
    }
    return is_near_move(shape, rest) ? TOKEN_NEAR_MOVE : TOKEN_PROSE;
}

static token scan_word(unicode_reader *reader)
{
    token found = {.kind = TOKEN_PROSE};
    if (take_text(reader, "1/2-1/2") || take_text(reader, "0.5-0.5")) {
        return found;
    }
    word_shape shape = {0};
    do {
        const uint32_t character = take(reader);
        const uint32_t letter = is_column(character) ? 'c' : 'l';
        append(&found.word, character);
        append(&shape, is_letter(character) ? letter : is_digit(character) ? '9' : '-');
    } while (word_goes_on(*reader, &shape));
    found.kind = classify(found.word.text, &shape, *reader);
    return found;
}

token nf_transcript_scan(unicode_reader *reader)
{
    for (;;) {
        const unicode_reader start = *reader;
        const uint32_t character = take(reader);
        if (character == UNICODE_END || character == '\n') {
            return (token){.kind = character == '\n' ? TOKEN_LINE_BREAK : TOKEN_END};
        }
        if (is_letter(character) || is_digit(character)) {
            *reader = start;
            return scan_word(reader);
        }
        token tag;
        if (character == '[' && scan_tag(reader, &tag)) {
            return tag;
        }
    }
}
