#include "engine/notation/transcript_tags.h"

#include <ninefold/notation.h>

#include <stdio.h>

static token_text trimmed(const char *value)
{
    token_text result = {0};
    text_copy(result.text, sizeof result.text, value + strspn(value, " "));
    result.length = strlen(result.text);
    while (result.length > 0 && result.text[result.length - 1] == ' ') {
        result.text[--result.length] = '\0';
    }
    return result;
}

static nf_status read_game_tag(tag_values *tags, const char *value)
{
    nf_game game;
    if (!nf_game_read(value, &game) ||
        (tags->has_start && nf_position_game(&tags->transcript.start) != game)) {
        return NF_TEXT_BAD_TAG;
    }
    if (!tags->has_start) {
        tags->transcript.start = nf_position_start(game);
    }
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
    text_copy(name, NF_NAME_SIZE, value);
    const token_text cut = trimmed(name);
    text_copy(name, NF_NAME_SIZE, cut.text);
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
        read_name(tags->transcript.red, value);
    } else if (ascii_word_is(key, "white")) {
        read_name(tags->transcript.white, value);
    } else if (ascii_word_is(key, "date")) {
        read_date(tags->transcript.date, value);
    }
    return NF_OK;
}

nf_error nf_transcript_take_tag(tag_values *tags, const token *tag, bool below_moves)
{
    const token_text value = trimmed(tag->value.text);
    const bool closed = tag->kind == TOKEN_TAG;
    nf_status status = NF_TEXT_BAD_TAG;
    if (closed && below_moves && tags->has_game_tag && ascii_word_is(tag->word.text, "game")) {
        status = NF_TEXT_STARTS_AGAIN;
    } else if (closed) {
        status = read_tag(tags, tag->word.text, value.text);
    }
    if (status == NF_OK) {
        return NO_ERROR_FOUND;
    }
    char line[sizeof tag->word.text + sizeof value.text + sizeof "[ \"\"]"];
    (void)snprintf(line, sizeof line, "[%s \"%s%s", tag->word.text, value.text,
                   closed ? "\"]" : "");
    return error_at(status, 0, line);
}
