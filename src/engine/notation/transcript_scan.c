#include "engine/notation/transcript_reader.h"

#include <stdlib.h>

static bool is_column(uint32_t character)
{
    return is_one_of(character, "abcdefghiABCDEFGHI");
}

/* Latin, Greek and Cyrillic, since all three have letters that pass for a column's. */
static bool is_letter(uint32_t character)
{
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           (character >= 0xc0 && character < 0x530);
}

static bool is_in_a_word(uint32_t character)
{
    return is_letter(character) || ascii_is_digit(character);
}

/* Tags */

/* Reads up to the closing quotes and a bracket. False if the line ends first. */
static bool scan_value(unicode_reader *reader, const char *quotes, token *tag)
{
    const bool is_notation = word_is(&tag->word, "position");
    for (;;) {
        unicode_reader ahead = *reader;
        if (take_text(&ahead, quotes) && (take_text(&ahead, "]") || take_text(&ahead, " ]"))) {
            *reader = ahead;
            return true;
        }
        uint32_t character = take_visible(reader);
        if (character == '\\') {
            character = take_visible(reader);
        }
        if (character == UNICODE_END || plain(character) == '\n') {
            return false;
        }
        text_append(&tag->value,
                    is_notation || plain(character) == ' ' ? plain(character) : character);
    }
}

/* After an opening bracket. Reads nothing if the bracket is mere punctuation, as in [e5, d4]. */
static bool scan_tag(unicode_reader *reader, token *found)
{
    unicode_reader ahead = *reader;
    token tag = {.comment = found->comment};
    skip_any_of(&ahead, " ");
    while (is_letter(peek(ahead, 0)) ||
           (tag.word.length > 1 && (ascii_is_digit(peek(ahead, 0)) || peek(ahead, 0) == '_'))) {
        text_append(&tag.word, take(&ahead));
    }
    skip_any_of(&ahead, " :=,;");

    /* A spreadsheet doubles the quotes. */
    const char *quotes = take_text(&ahead, "\"") ? "\"" : "";
    unicode_reader raw = ahead;
    if (*quotes == '"' && take_visible(&raw) == '"' && peek(raw, 0) != ']' && peek(raw, 0) != ' ') {
        ahead = raw;
        quotes = "\"\"";
    }
    /* These keys change what the moves mean, so they are tags even with their quotes left out. */
    if (tag.word.length == 0 || (!*quotes && !word_is(&tag.word, "game first position"))) {
        return false;
    }
    tag.kind = scan_value(&ahead, quotes, &tag) ? TOKEN_TAG : TOKEN_BROKEN_TAG;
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
    const bool starts_a_move = peek(ahead, 0) == '-' && ascii_is_digit(peek(ahead, 1));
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
    found->kind = TOKEN_POSITION;
    found->word = rows;
    return true;
}

/* Words */

/* A word with 'c' for each column letter, 'l' for other letters and '9' for digits. */
typedef token_text word_shape;

static bool is_made_of(const word_shape *shape, const char *parts)
{
    return strspn(shape->text, parts) == shape->length;
}

static bool word_goes_on(unicode_reader reader, const word_shape *shape)
{
    const uint32_t character = take(&reader);
    if (character == '-') {
        return shape->text[shape->length - 1] == '9' && ascii_is_digit(peek(reader, 0));
    }
    if (is_one_of(character, ".:/") && is_made_of(shape, "9.")) {
        /* 10:30 and 0.5 are figures, but 1.5-3 and 1.5e are a number and what follows it. */
        return ascii_is_digit(peek(reader, 0)) && peek(reader, 1) != '-' &&
               !is_column(peek(reader, 1));
    }
    if (is_one_of(character, "\"/.")) {
        /* I'd, N/A and e.g. are words, and hold no lone column letter. */
        return strchr(shape->text, '9') == NULL && is_letter(peek(reader, 0)) &&
               !ascii_is_digit(peek(reader, 1));
    }
    if (is_column(character) && word_is(shape, "c9") && ascii_is_digit(peek(reader, 0))) {
        return false; /* e5d4 is two moves */
    }
    const bool joins_a_name = character == '_' && shape->text[shape->length - 1] != '9';
    return is_in_a_word(joins_a_name ? peek(reader, 0) : character);
}

/* Other programs write a board and a square, as in B2a1 or b2/A1. Two moves share a letter case. */
static bool names_a_board(const token_text *word, unicode_reader rest)
{
    const uint32_t joints = is_one_of(peek(rest, 0), "-/:.");
    return word_is(word, "a1 a2 a3 b1 b2 b3 c1 c2 c3") &&
           is_one_of(peek(rest, joints), word->text[0] < 'a' ? "abc" : "ABC") &&
           is_one_of(peek(rest, joints + 1), "123");
}

static bool is_near_move(const word_shape *shape, unicode_reader rest)
{
    if (word_is(shape, "c")) {
        /* "What a game" is prose, but "e5 d b2" has lost a row number. */
        skip_any_of(&rest, " ");
        return peek(rest, 0) != '>' && (!is_letter(peek(rest, 0)) || ascii_is_digit(peek(rest, 1)));
    }
    const bool hyphened_moves =
        shape->length > 4 && is_made_of(shape, "9-") && strstr(shape->text, "99") == NULL;
    const char *square = strstr(shape->text, "c9"); /* as in "d4x", "xd4y" and "playsd4" */
    return hyphened_moves || word_is(shape, "9c cl9") || square == shape->text ||
           (square != NULL &&
            (shape->length <= 4 || strcmp(shape->text + shape->length - 2, "c9") == 0));
}

/* A column letter, and then a letter where the row should be. */
static token_kind classify_letters(const token *found, unicode_reader rest)
{
    skip_any_of(&rest, "\"");
    const char *word = found->word.text;
    if (peek(rest, 0) == ':' ||
        word_is(&found->word, "gg hi in en at am it is ah eh ha hm hf ez go")) {
        return TOKEN_PROSE;
    }
    if (word_is(&found->word, "bl cl dl fl hl")) {
        return TOKEN_NEAR_MOVE; /* l for 1, and no word in any of our languages */
    }
    const bool is_name = word[0] < 'a' && (uint8_t)word[1] >= 'a';
    return is_name ? TOKEN_PROSE : TOKEN_LETTERS;
}

static token_kind classify(const token *found, const word_shape *shape, unicode_reader rest)
{
    if (word_is(&found->word, "1-0 0-1")) {
        return TOKEN_RESULT;
    }
    if (word_is(shape, "c9 l9 c99 l99 9-9 99-9 9-99")) {
        return shape->text[0] == 'l' && found->after == ':' ? TOKEN_PROSE : TOKEN_MOVE; /* P1: */
    }
    if (is_near_move(shape, rest)) {
        return TOKEN_NEAR_MOVE;
    }
    const bool is_whole = word_is(shape, "9 99") || /* or as a table may write it, 7.0 */
                          (word_is(shape, "9.9 99.9") && strstr(found->word.text, ".0") != NULL);
    if (is_whole && found->after != '%' && !is_one_of(found->before, "$+")) {
        return TOKEN_NUMBER;
    }
    if (is_made_of(shape, "9.-")) {
        return TOKEN_FIGURE;
    }
    return word_is(shape, "cc cl") ? classify_letters(found, rest) : TOKEN_PROSE;
}

static number_mark scan_mark(unicode_reader *reader)
{
    const bool dotted = peek(*reader, 0) == '.';
    uint32_t dots = 0;
    for (unicode_reader ahead = *reader;;) {
        const uint32_t character = take(&ahead);
        if (character != '.' && character != ELLIPSIS && character != ' ') {
            return dots >= 3 ? MARK_ELLIPSIS : dotted ? MARK_DOT : MARK_NONE;
        }
        dots += character == ELLIPSIS ? 3 : character == '.';
        *reader = character == ' ' ? *reader : ahead;
    }
}

static void scan_word(unicode_reader *reader, token *found)
{
    word_shape shape = {0};
    do {
        const uint32_t character = take(reader);
        const uint32_t letter = is_column(character) ? 'c' : 'l';
        const uint32_t joint = character == '-' ? '-' : '.';
        text_append(&found->word, character);
        text_append(&shape, is_letter(character)        ? letter
                            : ascii_is_digit(character) ? '9'
                                                        : joint);
    } while (word_goes_on(*reader, &shape) || names_a_board(&found->word, *reader));
    found->number = (uint32_t)strtoul(found->word.text, NULL, 10);
    found->after = peek(*reader, 0);
    found->kind = classify(found, &shape, *reader);
    if (found->kind == TOKEN_NUMBER) {
        found->mark = scan_mark(reader);
    }
}

/* Punctuation */

/* A drawn result, the start of HTML's <td>, or an emoticon that would pass for something else. */
static bool skip_ornament(unicode_reader *reader)
{
    unicode_reader ahead = *reader;
    if (take_text(&ahead, "<")) {
        take_text(&ahead, "/");
        skip_any_of(&ahead, "3");
        while (is_letter(peek(ahead, 0))) {
            take(&ahead);
        }
    } else if (take_text(&ahead, " :") || take_text(&ahead, " ;") || take_text(&ahead, " =")) {
        skip_any_of(&ahead, "-\"");
        if (!is_one_of(take(&ahead), "(3DPp")) {
            return false;
        }
    } else if (!take_text(&ahead, "1/2-1/2") && !take_text(&ahead, "0.5-0.5") &&
               !take_text(&ahead, ":(")) {
        return false;
    }
    if (is_in_a_word(peek(ahead, 0)) || is_one_of(peek(ahead, 0), "_-")) {
        return false;
    }
    *reader = ahead;
    return true;
}

token nf_transcript_scan(unicode_reader *reader, bool in_remark)
{
    token found = {.before = ' '};
    for (uint32_t last = 0, character = 0;; last = character) {
        character = peek(*reader, 0);
        if (is_one_of(character, "<01 :") && skip_ornament(reader)) {
            found.before = '*';
            continue;
        }
        if (character != '/' && scan_position(reader, &found)) {
            return found;
        }
        if (is_in_a_word(character)) {
            scan_word(reader, &found);
            return found;
        }
        found.separators += is_one_of(take_visible(reader), ",;|\t");
        if (character == UNICODE_END || character == '\n') {
            found.kind = character == '\n' ? TOKEN_LINE_BREAK : TOKEN_END;
            return found;
        }
        if (character == '[' && !in_remark && scan_tag(reader, &found)) {
            return found;
        }
        if (is_one_of(character, "{}()[]")) {
            found.kind = TOKEN_BRACKET;
            for (unicode_reader ahead = *reader;
                 found.word.length < QUOTED_BYTES && character != '\n' && character != UNICODE_END;
                 character = take(&ahead)) {
                text_append(&found.word, character);
            }
            return found;
        }
        if ((character == '!' && last == '<') ||
            (character == '/' && is_one_of(peek(*reader, 0), "/*") && last != ':')) {
            found.comment = COMMENT_MARK_APART;
        } else if (found.comment != COMMENT_MARK_APART &&
                   is_one_of(character, ascii_is_digit(peek(*reader, 0)) ? ";%" : ";%#")) {
            found.comment = last == ' ' ? COMMENT_MARK_APART : COMMENT_MARK_JOINED;
        }
        found.before = character == ' ' ? found.before : character;
    }
}
