#include "engine/notation/transcript_draft.h"

#include <ninefold/notation.h>

#include <stdio.h>

/* Copies what fits, without spaces at either end, even those that the cut leaves. */
static void copy_trimmed(char *copy, size_t size, const char *value)
{
    text_copy(copy, size, value + strspn(value, " "));
    for (size_t length = strlen(copy); length > 0 && copy[length - 1] == ' '; length--) {
        copy[length - 1] = '\0';
    }
}

static nf_status read_game_tag(tag_values *tags, const char *value)
{
    nf_game game;
    if (!nf_game_read(value, &game) ||
        (tags->has_start && nf_position_game(&tags->transcript.start) != game)) {
        return NF_TEXT_BAD_TAG;
    }
    tags->transcript.start = tags->has_start ? tags->transcript.start : nf_position_start(game);
    tags->has_start = tags->has_game_tag = true;
    return NF_OK;
}

static nf_status read_position_tag(tag_values *tags, const char *value)
{
    token_text fen = {0};
    unicode_reader reader = {(const uint8_t *)value, (const uint8_t *)strchr(value, '\0'), UTF_8};
    while (reader.next < reader.end) {
        text_append(&fen, take(&reader));
    }
    nf_position position;
    const nf_status status = nf_position_read(fen.text, &position);
    if (status != NF_OK) {
        return status;
    }
    const nf_position *start = &tags->transcript.start;
    if ((tags->has_start && nf_position_game(start) != nf_position_game(&position)) ||
        (tags->has_position_tag && !nf_position_equal(start, &position))) {
        return NF_TEXT_BAD_TAG;
    }
    tags->transcript.start = position;
    tags->has_start = tags->has_position_tag = true;
    return NF_OK;
}

static nf_status read_first_tag(tag_values *tags, const char *value)
{
    const bool white = ascii_word_is(value, "white");
    if ((!white && !ascii_word_is(value, "red")) ||
        (tags->has_first_tag && tags->transcript.white_first != white)) {
        return NF_TEXT_BAD_TAG;
    }
    tags->transcript.white_first = white;
    tags->has_first_tag = true;
    return NF_OK;
}

/* A date that does not begin with its year could be meant two ways, and so stays unknown. */
static void read_date(char date[NF_DATE_SIZE], const char *value)
{
    char digits[NF_DATE_SIZE] = "";
    int length = 0;
    (void)sscanf(value, "%4[0-9]%*1[-./]%2[0-9]%*1[-./]%2[0-9]%n", digits, digits + 5, digits + 8,
                 &length);
    if (length == NF_DATE_SIZE - 1) {
        digits[4] = digits[7] = '-';
        memcpy(date, digits, sizeof digits);
    }
}

static nf_status read_tag(tag_values *tags, const char *key, const char *value)
{
    if (ascii_word_is(key, "game")) {
        return read_game_tag(tags, value);
    }
    if (ascii_word_is(key, "position")) {
        return read_position_tag(tags, value);
    }
    if (ascii_word_is(key, "first")) {
        return read_first_tag(tags, value);
    }
    if (ascii_word_is(key, "red")) {
        copy_trimmed(tags->transcript.red, NF_NAME_SIZE, value);
    } else if (ascii_word_is(key, "white")) {
        copy_trimmed(tags->transcript.white, NF_NAME_SIZE, value);
    } else if (ascii_word_is(key, "date")) {
        read_date(tags->transcript.date, value);
    }
    return NF_OK;
}

nf_error nf_transcript_take_tag(draft *text, const token *tag)
{
    char value[TOKEN_TEXT_SIZE];
    copy_trimmed(value, sizeof value, tag->value.text);
    const bool closed = tag->kind == TOKEN_TAG;
    nf_status status = NF_TEXT_BAD_TAG;
    if (closed && text->has_move && text->tags.has_game_tag && WORD_IS(&tag->word, "game")) {
        status = NF_TEXT_STARTS_AGAIN;
    } else if (closed) {
        status = read_tag(&text->tags, tag->word.text, value);
    }
    char line[sizeof tag->word.text + sizeof value + sizeof "[ \"\"]"];
    (void)snprintf(line, sizeof line, "[%s \"%s%s", tag->word.text, value, closed ? "\"]" : "");
    return error_at(status, 0, line);
}
