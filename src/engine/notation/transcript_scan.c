#include "engine/notation/transcript_scan.h"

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

static bool is_in_a_word(uint32_t character)
{
    return is_letter(character) || is_digit(character);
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
        uint32_t character = take_visible(reader);
        if (character == '\\') {
            character = take_visible(reader);
        }
        if (character == UNICODE_END || plain(character) == '\n') {
            return false;
        }
        text_append(value, plain(character) == ' ' ? ' ' : character);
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
    token tag = {.start = found->start};
    skip_any_of(&ahead, " ");
    while (is_letter(peek(ahead, 0)) ||
           (tag.word.length > 1 && (is_digit(peek(ahead, 0)) || peek(ahead, 0) == '_'))) {
        text_append(&tag.word, take(&ahead));
    }
    skip_any_of(&ahead, " :=,;");

    /* A spreadsheet doubles the quotes. */
    uint32_t quotes = take_text(&ahead, "\"");
    unicode_reader raw = ahead;
    if (quotes == 1 && take_visible(&raw) == '"' && peek(raw, 0) != ']' && peek(raw, 0) != ' ') {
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

/* Positions */

/* Takes a character that stands by itself after a space. */
static void scan_field(unicode_reader *reader, const char *choices, token_text *position)
{
    unicode_reader ahead = *reader;
    skip_any_of(&ahead, " \n");
    const uint32_t character = take(&ahead);
    const bool starts_a_move = peek(ahead, 0) == '-' && is_digit(peek(ahead, 1));
    const bool numbers_a_move = is_one_of(peek(ahead, 0), ".)") && peek(*reader, 0) == '\n';
    if (is_one_of(character, choices) && !is_in_a_word(peek(ahead, 0)) && peek(ahead, 0) != '/' &&
        !starts_a_move && !numbers_a_move) {
        text_append(position, ' ');
        text_append(position, character);
        *reader = ahead;
    }
}

/* Rows joined by two slashes or more. It gives up at a row that is too long, so that looking ahead
 * stays cheap. */
static bool scan_position(unicode_reader *reader, token *found)
{
    enum { LONGEST_ROW = 12 };
    unicode_reader end = *reader;
    unicode_reader ahead = end;
    token_text rows = {0};
    size_t slashes = 0;
    for (uint32_t next = take(&ahead); is_one_of(next, "xoXO123456789./") || next == ELLIPSIS;
         next = take(&ahead)) {
        slashes += next == '/';
        for (int dots = next == ELLIPSIS ? 3 : 1; dots > 0; dots--) {
            text_append(&rows, next == ELLIPSIS ? '.' : next);
        }
        end = ahead;
        if (rows.length > (slashes + 1) * LONGEST_ROW) {
            break;
        }
    }
    if (slashes < 2 || (is_in_a_word(peek(end, 0)) && slashes < 3)) {
        return false;
    }
    scan_field(&end, "xoXO", &rows);
    if (slashes > 2) {
        scan_field(&end, "0123456789-", &rows);
    }
    *reader = end;
    found->word = rows;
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

static bool is_made_of(const word_shape *shape, const char *parts)
{
    return strspn(shape->text, parts) == shape->length;
}

static bool word_goes_on(unicode_reader reader, const word_shape *shape)
{
    const uint32_t character = take(&reader);
    if (character == '-') {
        return shape->text[shape->length - 1] == '9' && is_digit(peek(reader, 0));
    }
    if (is_one_of(character, ".:/") && is_made_of(shape, "9.")) {
        /* 10:30 and 0.5 are figures, but 1.5-3 and 1.5e are a number and what follows it. */
        return is_digit(peek(reader, 0)) && peek(reader, 1) != '-' && !is_column(peek(reader, 1));
    }
    if (is_one_of(character, "\"/.")) {
        /* I'd, N/A and e.g. are words, and hold no lone column letter. */
        return strchr(shape->text, '9') == NULL && is_letter(peek(reader, 0)) &&
               !is_digit(peek(reader, 1));
    }
    if (is_column(character) && HAS_SHAPE(shape, "c9") && is_digit(peek(reader, 0))) {
        return false; /* e5d4 is two moves */
    }
    return is_in_a_word(character);
}

/* As when a space is lost: "playse5". */
static bool ends_with_a_square(const word_shape *shape)
{
    return shape->length > 2 && strcmp(shape->text + shape->length - 2, "c9") == 0;
}

static bool is_near_move(const word_shape *shape, unicode_reader rest)
{
    if (HAS_SHAPE(shape, "c")) {
        /* "What a game" is prose, but "e5 d b2" has lost a row number. */
        skip_any_of(&rest, " ");
        return peek(rest, 0) != '>' && (!is_letter(peek(rest, 0)) || is_digit(peek(rest, 1)));
    }
    const bool hyphened_moves =
        shape->length > 4 && is_made_of(shape, "9-") && strstr(shape->text, "99") == NULL;
    return hyphened_moves || HAS_SHAPE(shape, "9c", "cl9") || strncmp(shape->text, "c9", 2) == 0 ||
           (shape->length <= 4 && strstr(shape->text, "c9") != NULL) || ends_with_a_square(shape);
}

/* A column letter, and then a letter where the row should be. */
static token_kind classify_letters(const token *found, unicode_reader rest)
{
    skip_any_of(&rest, "\"");
    const char *word = found->word.text;
    if (peek(rest, 0) == ':' || WORD_IS(&found->word, "gg", "hi", "in", "en", "at")) {
        return TOKEN_PROSE;
    }
    if (word[1] == 'l' && is_one_of(lower((uint8_t)word[0]), "bcdfh")) {
        return TOKEN_NEAR_MOVE; /* l for 1, and no word in any of our languages */
    }
    const bool is_name = word[0] < 'a' && (uint8_t)word[1] >= 'a';
    return is_name ? TOKEN_PROSE : TOKEN_LETTERS;
}

static token_kind classify(const token *found, const word_shape *shape, unicode_reader rest)
{
    if (strcmp(found->word.text, "1-0") == 0 || strcmp(found->word.text, "0-1") == 0) {
        return TOKEN_RESULT;
    }
    if (HAS_SHAPE(shape, "c9", "l9", "c99", "l99", "9-9", "99-9", "9-99")) {
        return TOKEN_MOVE;
    }
    if (is_near_move(shape, rest)) {
        return TOKEN_NEAR_MOVE;
    }
    const bool is_whole =
        HAS_SHAPE(shape, "9", "99") || /* or as a table may write it, 7.0 */
        (HAS_SHAPE(shape, "9.9", "99.9") && strstr(found->word.text, ".0") != NULL);
    if (is_whole && found->after != '%' && !is_one_of(found->before, "$+")) {
        return TOKEN_NUMBER;
    }
    if (is_made_of(shape, "9.-")) {
        return TOKEN_FIGURE;
    }
    return HAS_SHAPE(shape, "cc", "cl") ? classify_letters(found, rest) : TOKEN_PROSE;
}

static number_mark scan_mark(unicode_reader *reader)
{
    const bool dotted = peek(*reader, 0) == '.';
    uint32_t dots = 0;
    for (unicode_reader ahead = *reader;; *reader = ahead) {
        const uint32_t character = take(&ahead);
        if (character != '.' && character != ELLIPSIS && character != ' ') {
            return dots >= 3 ? MARK_ELLIPSIS : dotted ? MARK_DOT : MARK_NONE;
        }
        dots += character == ELLIPSIS ? 3 : character == '.';
    }
}

/* Other programs name a board and then a square, as in B2a1 or b2/a1. Empty if this is not such. */
static token_text board_and_square(unicode_reader reader)
{
    token_text word = {0};
    for (int half = 0; half < 2; half++) {
        if (half == 1 && is_one_of(peek(reader, 0), "-/:.")) {
            text_append(&word, take(&reader));
        }
        if (!is_one_of(peek(reader, 0), "abcABC") || !is_one_of(peek(reader, 1), "123")) {
            return (token_text){0};
        }
        text_append(&word, take(&reader));
        text_append(&word, take(&reader));
    }
    const bool goes_on = is_in_a_word(peek(reader, is_one_of(peek(reader, 0), "-/:") ? 1 : 0));
    return goes_on ? (token_text){0} : word;
}

static void scan_word(unicode_reader *reader, token *found)
{
    found->value = board_and_square(*reader);
    const token_text *pair = &found->value;
    if (pair->length > 0 && (pair->text[0] < 'a') != (pair->text[pair->length - 2] < 'a')) {
        take_text(reader, pair->text); /* two moves would be in one letter case */
        found->kind = TOKEN_NEAR_MOVE;
        found->word = *pair;
        return;
    }
    word_shape shape = {0};
    do {
        const uint32_t character = take(reader);
        const uint32_t letter = is_column(character) ? 'c' : 'l';
        const uint32_t joint = character == '-' ? '-' : '.';
        text_append(&found->word, character);
        text_append(&shape, is_letter(character) ? letter : is_digit(character) ? '9' : joint);
    } while (word_goes_on(*reader, &shape));
    found->after = peek(*reader, 0);
    found->kind = classify(found, &shape, *reader);
    if (found->kind == TOKEN_NUMBER) {
        found->mark = scan_mark(reader);
    }
}

/* Punctuation */

/* A drawn result, a sad face, whose mouth opens no variation, or the start of HTML's <td>. */
static bool skip_ornament(unicode_reader *reader)
{
    unicode_reader ahead = *reader;
    if (take_text(&ahead, "<")) {
        take_text(&ahead, "/");
        while (is_letter(peek(ahead, 0))) {
            take(&ahead);
        }
    } else if (!take_text(&ahead, "1/2-1/2") && !take_text(&ahead, "0.5-0.5") &&
               !take_text(&ahead, " :(") && !take_text(&ahead, " :-(")) {
        return false;
    }
    if (is_in_a_word(peek(ahead, 0))) {
        return false;
    }
    *reader = ahead;
    return true;
}

token nf_transcript_scan(unicode_reader *reader, bool in_remark)
{
    token found = {.before = ' '};
    for (;;) {
        found.start = *reader;
        const uint32_t character = peek(*reader, 0);
        if (is_one_of(character, "<01 ") && skip_ornament(reader)) {
            found.before = '*';
            continue;
        }
        if ((is_one_of(character, "xoXO123456789.") || character == ELLIPSIS) &&
            scan_position(reader, &found)) {
            found.kind = TOKEN_POSITION;
            return found;
        }
        if (is_in_a_word(character)) {
            scan_word(reader, &found);
            return found;
        }
        take(reader);
        if (character == UNICODE_END || character == '\n') {
            found.kind = character == '\n' ? TOKEN_LINE_BREAK : TOKEN_END;
            return found;
        }
        if (character == '[' && !in_remark && scan_tag(reader, &found)) {
            return found;
        }
        if (is_one_of(character, "{}()[]")) {
            found.kind = TOKEN_BRACKET;
            text_append(&found.word, character);
            return found;
        }
        found.before = character == ' ' ? found.before : character;
    }
}
