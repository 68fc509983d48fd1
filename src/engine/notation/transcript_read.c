/* Reading takes two passes: gather the tags and the words that stand for moves, and only then,
 * knowing which game it may be, play the moves through the rules. */
#include <ninefold/notation.h>
#include <ninefold/transcript.h>

#include "base/common.h"
#include "engine/notation/ascii.h"
#include "engine/notation/transcript_scan.h"

#include <stdio.h>
#include <string.h>

typedef struct move_word {
    token_kind kind;
    char text[NF_ERROR_WORD_SIZE];
} move_word;

/* What the line being read has held so far. */
typedef struct line_summary {
    size_t first_word;
    bool has_move;
    bool has_prose;
} line_summary;

typedef struct draft {
    nf_transcript transcript;
    bool has_start; /* from a Game or Position tag */
    bool has_game_tag;
    bool has_position_tag;
    bool has_first_tag;
    move_word words[NF_MAX_MOVES + 1]; /* one more than can be legal, to have it refused */
    size_t word_count;
    line_summary line;
    bool has_move;
    bool after_label_one; /* the last token was "1." */
    bool only_labels_one; /* as in a Markdown list, which may number every item 1 */
    size_t loose_numbers; /* since the last tag */
} draft;

/* Copies as many whole characters as fit. */
static void copy_text(char *copy, size_t size, const char *text)
{
    size_t length = strlen(text);
    if (length >= size) {
        length = size - 1;
        while (length > 0 && ((uint8_t)text[length] & 0xc0) == 0x80) {
            length--;
        }
    }
    memcpy(copy, text, length);
    copy[length] = '\0';
}

static nf_error error_at(nf_status status, size_t move_number, const char *word)
{
    nf_error error = {.status = status, .move_number = (uint32_t)move_number};
    copy_text(error.word, sizeof error.word, word);
    return error;
}

/* Tags */

static token_text trimmed(const char *value)
{
    token_text result = {0};
    copy_text(result.text, sizeof result.text, value + strspn(value, " "));
    result.length = strlen(result.text);
    while (result.length > 0 && result.text[result.length - 1] == ' ') {
        result.text[--result.length] = '\0';
    }
    return result;
}

static nf_status read_game_tag(draft *text, const char *value)
{
    nf_game game;
    if (text->has_game_tag && text->has_move) {
        return NF_TEXT_STARTS_AGAIN;
    }
    if (!nf_game_read(value, &game) ||
        (text->has_start && nf_position_game(&text->transcript.start) != game)) {
        return NF_TEXT_BAD_TAG;
    }
    if (!text->has_start) {
        text->transcript.start = nf_position_start(game);
    }
    text->has_start = text->has_game_tag = true;
    return NF_OK;
}

static nf_status read_position_tag(draft *text, const char *value)
{
    /* A word processor makes a longer dash of the "-" for a free choice. */
    char fen[TOKEN_TEXT_SIZE];
    size_t length = 0;
    unicode_reader reader = {(const uint8_t *)value, (const uint8_t *)strchr(value, '\0'), UTF_8};
    while (reader.next < reader.end) {
        const uint32_t character = nf_unicode_next(&reader);
        length += nf_unicode_write(nf_unicode_is_dash(character) ? '-' : character, fen + length);
    }
    fen[length] = '\0';

    nf_position position;
    const nf_status status = nf_position_read(fen, &position);
    if (status != NF_OK) {
        return status;
    }
    const nf_position *start = &text->transcript.start;
    if ((text->has_start && nf_position_game(start) != nf_position_game(&position)) ||
        (text->has_position_tag && !nf_position_equal(start, &position))) {
        return NF_TEXT_BAD_TAG;
    }
    text->transcript.start = position;
    text->has_start = text->has_position_tag = true;
    return NF_OK;
}

static nf_status read_first_tag(draft *text, const char *value)
{
    const bool white = ascii_word_is(value, "white");
    if ((!white && !ascii_word_is(value, "red")) ||
        (text->has_first_tag && text->transcript.white_first != white)) {
        return NF_TEXT_BAD_TAG;
    }
    text->transcript.white_first = white;
    text->has_first_tag = true;
    return NF_OK;
}

/* A date that does not begin with its year could be meant two ways, and so stays unknown. */
static void read_date(char date[NF_DATE_SIZE], const char *value)
{
    static const char form[NF_DATE_SIZE] = "0000-00-00";
    char plain[NF_DATE_SIZE] = "";
    for (size_t index = 0; form[index] != '\0'; index++) {
        if (value[index] == '\0' ||
            strchr(form[index] == '-' ? "-./" : "0123456789", value[index]) == NULL) {
            return;
        }
        plain[index] = (char)(form[index] == '-' ? '-' : value[index]);
    }
    memcpy(date, plain, sizeof plain);
}

static void read_name(char name[NF_NAME_SIZE], const char *value)
{
    /* The cut may leave a space at the end. */
    copy_text(name, NF_NAME_SIZE, value);
    const token_text cut = trimmed(name);
    copy_text(name, NF_NAME_SIZE, cut.text);
}

static nf_status read_tag(draft *text, const char *key, const char *value)
{
    if (ascii_word_is(key, "game")) {
        return read_game_tag(text, value);
    }
    if (ascii_word_is(key, "position")) {
        return read_position_tag(text, value);
    }
    if (ascii_word_is(key, "first")) {
        return read_first_tag(text, value);
    }
    if (ascii_word_is(key, "red")) {
        read_name(text->transcript.red, value);
    } else if (ascii_word_is(key, "white")) {
        read_name(text->transcript.white, value);
    } else if (ascii_word_is(key, "date")) {
        read_date(text->transcript.date, value);
    }
    return NF_OK;
}

static nf_error gather_tag(draft *text, const token *tag)
{
    const token_text value = trimmed(tag->value.text);
    const bool closed = tag->kind == TOKEN_TAG;
    const nf_status status = closed ? read_tag(text, tag->word.text, value.text) : NF_TEXT_BAD_TAG;
    text->loose_numbers = 0;
    if (status == NF_OK) {
        return (nf_error){NF_OK, 0, ""};
    }
    char line[sizeof tag->word.text + sizeof value.text + sizeof "[ \"\"]"];
    (void)snprintf(line, sizeof line, "[%s \"%s%s", tag->word.text, value.text,
                   closed ? "\"]" : "");
    return error_at(status, 0, line);
}

/* Moves */

static void gather_word(draft *text, const token *found)
{
    if (text->word_count < COUNT_OF(text->words)) {
        move_word *word = &text->words[text->word_count++];
        word->kind = found->kind;
        copy_text(word->text, sizeof word->text, found->word.text);
    }
}

/* "1." below other moves is a second game, or else a title held something like a move. */
static nf_error gather_move(draft *text, const token *move)
{
    if (text->after_label_one && text->has_move && !text->only_labels_one) {
        char place[sizeof "1. " + TOKEN_TEXT_SIZE];
        (void)snprintf(place, sizeof place, "1. %s", move->word.text);
        return error_at(NF_TEXT_STARTS_AGAIN, 0, place);
    }
    text->only_labels_one = text->after_label_one;
    text->has_move = text->line.has_move = true;
    gather_word(text, move);
    return (nf_error){NF_OK, 0, ""};
}

/* In a line of prose with no move, what only resembled one was prose too. */
static void end_line(draft *text)
{
    if (text->line.has_prose && !text->line.has_move) {
        text->word_count = text->line.first_word;
    }
    text->line = (line_summary){.first_word = text->word_count};
}

static nf_error gather_token(draft *text, const token *found)
{
    switch (found->kind) {
    case TOKEN_TAG:
    case TOKEN_BROKEN_TAG:
        return gather_tag(text, found);
    case TOKEN_MOVE:
        return gather_move(text, found);
    case TOKEN_NEAR_MOVE:
    case TOKEN_RESULT:
        gather_word(text, found);
        break;
    case TOKEN_PROSE:
        text->line.has_prose = true;
        break;
    case TOKEN_NUMBER:
        text->loose_numbers += !text->line.has_prose;
        break;
    case TOKEN_LINE_BREAK:
    case TOKEN_END:
        end_line(text);
        break;
    case TOKEN_LABEL:
        break;
    }
    return (nf_error){NF_OK, 0, ""};
}

static nf_error gather(draft *text, unicode_reader reader)
{
    token found;
    do {
        found = nf_transcript_scan(&reader);
        const nf_error error = gather_token(text, &found);
        if (error.status != NF_OK) {
            return error;
        }
        text->after_label_one = found.kind == TOKEN_LABEL && strcmp(found.word.text, "1") == 0;
    } while (found.kind != TOKEN_END);

    /* 1-0 is the result only at the end. Among the moves it is board 1, square 0. */
    while (text->word_count > 0 && text->words[text->word_count - 1].kind == TOKEN_RESULT) {
        text->word_count--;
    }
    /* Numbers below the tags may be moves in a form that we do not know: not an empty game. */
    const bool empty = text->word_count == 0 && (!text->has_start || text->loose_numbers > 0);
    return error_at(empty ? NF_TEXT_NO_GAME : NF_OK, 0, "");
}

static nf_status read_move(nf_game game, const move_word *word, nf_move *move)
{
    const char *text = word->text;
    if (word->kind == TOKEN_NEAR_MOVE) {
        return NF_NOT_A_MOVE;
    }
    if (strchr(text, '-') == NULL) {
        return nf_move_read(game, text, move);
    }
    if (game == NF_CLASSIC || strlen(text) != strlen("5-3") || strchr(text, '0') != NULL) {
        return NF_OFF_THE_BOARD;
    }
    *move = nf_move_at((uint32_t)(text[0] - '1'), (uint32_t)(text[2] - '1'));
    return NF_OK;
}

static nf_error replay(const draft *text, nf_position position, nf_transcript *transcript)
{
    nf_transcript result = text->transcript;
    result.start = position;
    for (size_t index = 0; index < text->word_count; index++) {
        nf_move move = NF_NO_MOVE;
        nf_status status = read_move(nf_position_game(&position), &text->words[index], &move);
        if (status == NF_OK) {
            status = nf_position_play(&position, move);
        }
        if (status != NF_OK) {
            return error_at(status, index + 1, text->words[index].text);
        }
        result.moves[result.move_count++] = move;
    }
    *transcript = result;
    return (nf_error){NF_OK, 0, ""};
}

/* If the moves fit neither game, the writer probably meant the one in which they get further. */
static nf_error replay_either(const draft *text, nf_game preferred, nf_transcript *transcript)
{
    const nf_error first = replay(text, nf_position_start(preferred), transcript);
    if (first.status == NF_OK) {
        return first;
    }
    const nf_game other = preferred == NF_CLASSIC ? NF_ULTIMATE : NF_CLASSIC;
    const nf_error second = replay(text, nf_position_start(other), transcript);
    const bool fits_better =
        second.status == NF_OK || second.move_number > first.move_number ||
        (second.move_number == first.move_number && first.status == NF_OFF_THE_BOARD);
    return fits_better ? second : first;
}

nf_error nf_transcript_read(const void *bytes, size_t length, nf_game preferred,
                            nf_transcript *transcript)
{
    if (length > NF_TRANSCRIPT_LIMIT) {
        return error_at(NF_TEXT_TOO_LONG, 0, "");
    }
    draft text = {0};
    const nf_error error = gather(&text, nf_unicode_open(bytes, length));
    if (error.status != NF_OK) {
        return error;
    }
    return text.has_start ? replay(&text, text.transcript.start, transcript)
                          : replay_either(&text, preferred, transcript);
}
