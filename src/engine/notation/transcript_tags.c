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

/* Game and Position tags both give a start, and must agree with those before them. */
static nf_status read_start(draft *text, const char *value, bool is_position)
{
    nf_game game = NF_CLASSIC;
    nf_status status = nf_game_read(value, &game) ? NF_OK : NF_TEXT_BAD_TAG;
    nf_position start = nf_position_start(game);
    status = is_position ? nf_position_read(value, &start) : status;
    const nf_position known = text->tags.start;
    const bool is_at_odds = is_position && text->has_position_tag
                                ? !nf_position_equal(&known, &start)
                                : nf_position_game(&known) != nf_position_game(&start);
    status = status == NF_OK && text->has_start && is_at_odds ? NF_TEXT_BAD_TAG : status;
    text->tags.start = is_position || !text->has_start ? start : known;
    text->has_start = true;
    *(is_position ? &text->has_position_tag : &text->has_game_tag) = true;
    return status;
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

void nf_transcript_take_tag(draft *text, const token *tag)
{
    char value[TOKEN_TEXT_SIZE];
    copy_trimmed(value, sizeof value, tag->value.text);
    const bool closed = tag->kind == TOKEN_TAG;
    nf_status status = NF_OK;
    if (!closed) {
        status = NF_TEXT_BAD_TAG;
    } else if (WORD_IS(&tag->word, "game") && text->has_move && text->has_game_tag) {
        status = NF_TEXT_STARTS_AGAIN;
    } else if (WORD_IS(&tag->word, "game", "position")) {
        status = read_start(text, value, WORD_IS(&tag->word, "position"));
    } else if (WORD_IS(&tag->word, "first")) {
        const bool white = ascii_word_is(value, "white");
        const bool is_at_odds = text->has_first_tag && text->tags.white_first != white;
        status = is_at_odds || (!white && !ascii_word_is(value, "red")) ? NF_TEXT_BAD_TAG : NF_OK;
        text->tags.white_first = white;
        text->has_first_tag = true;
    } else if (WORD_IS(&tag->word, "red")) {
        copy_trimmed(text->tags.red, NF_NAME_SIZE, value);
    } else if (WORD_IS(&tag->word, "white")) {
        copy_trimmed(text->tags.white, NF_NAME_SIZE, value);
    } else if (WORD_IS(&tag->word, "date")) {
        read_date(text->tags.date, value);
    }
    char line[sizeof tag->word.text + sizeof value + sizeof "[ \"\"]"];
    (void)snprintf(line, sizeof line, "[%s \"%s%s", tag->word.text, value, closed ? "\"]" : "");
    refuse(text, status, 0, line);
}
