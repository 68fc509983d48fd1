#include <ninefold/notation.h>
#include <ninefold/transcript.h>

#include "base/unicode.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

/* Short enough that mail programs leave the lines alone. */
enum { MOVES_PER_LINE = 12 };

typedef struct output {
    char *text;
    size_t length;
} output;

static void put_bytes(output *out, const char *bytes, size_t length)
{
    assert(out->length + length < NF_TRANSCRIPT_SIZE); /* names, date and moves are all bounded */
    memcpy(out->text + out->length, bytes, length);
    out->length += length;
}

static void put(output *out, const char *text)
{
    put_bytes(out, text, strlen(text));
}

/* Nothing in a name can end its tag or its line. An empty value gets no tag. */
static void put_tag(output *out, const char *key, const char *value, size_t size)
{
    const uint8_t *bytes = (const uint8_t *)value;
    unicode_reader reader = {bytes, bytes + strnlen(value, size - 1), UTF_8};
    if (reader.next == reader.end) {
        return;
    }
    put(out, "[");
    put(out, key);
    put(out, " \"");
    while (reader.next < reader.end) {
        const uint32_t character = nf_unicode_next(&reader);
        const bool bracket = character == ']' || character == 0xff3d; /* or a full-width one */
        if (character == '"' || character == '\\' || bracket) {
            put(out, "\\");
        }
        if (!nf_unicode_is_invisible(character)) {
            char encoded[UNICODE_MAX_BYTES];
            const uint32_t shown = nf_unicode_is_space(character) ? ' ' : character;
            put_bytes(out, encoded, nf_unicode_write(shown, encoded));
        }
    }
    put(out, "\"]\n");
}

static const char *result_name(const nf_transcript *transcript)
{
    nf_position position = transcript->start;
    for (size_t index = 0; index < transcript->move_count; index++) {
        (void)nf_position_play(&position, transcript->moves[index]);
    }
    const nf_result result = nf_position_result(&position);
    if (result == NF_UNFINISHED || result == NF_DRAW) {
        return result == NF_DRAW ? "draw" : "*";
    }
    return (result == NF_FIRST_WINS) == transcript->white_first ? "white" : "red";
}

static void put_tags(output *out, const nf_transcript *transcript)
{
    const nf_game game = nf_position_game(&transcript->start);
    const nf_position empty = nf_position_start(game);
    put_tag(out, "Game", nf_game_name(game), NF_NAME_SIZE);
    put_tag(out, "First", transcript->white_first ? "white" : "red", NF_NAME_SIZE);
    put_tag(out, "Red", transcript->red, sizeof transcript->red);
    put_tag(out, "White", transcript->white, sizeof transcript->white);
    put_tag(out, "Date", transcript->date, sizeof transcript->date);
    if (!nf_position_equal(&transcript->start, &empty)) {
        const nf_fen fen = nf_position_write(&transcript->start);
        put_tag(out, "Position", fen.text, sizeof fen.text);
    }
    put_tag(out, "Result", result_name(transcript), NF_NAME_SIZE);
}

static void put_moves(output *out, const nf_transcript *transcript)
{
    for (uint32_t index = 0; index < transcript->move_count; index++) {
        put(out, index % MOVES_PER_LINE == 0 ? "\n" : " ");
        if (index % 2 == 0) {
            char label[16];
            (void)snprintf(label, sizeof label, "%u. ", (unsigned)(index / 2 + 1));
            put(out, label);
        }
        const nf_move_name name = nf_move_write(transcript->moves[index]);
        put(out, name.text);
    }
    put(out, transcript->move_count > 0 ? "\n" : "");
}

size_t nf_transcript_write(const nf_transcript *transcript, char text[NF_TRANSCRIPT_SIZE])
{
    if (text == NULL) {
        return 0;
    }
    text[0] = '\0';
    if (transcript == NULL || transcript->move_count > NF_MAX_MOVES) {
        return 0;
    }
    const nf_fen start = nf_position_write(&transcript->start);
    if (start.text[0] == '\0') {
        return 0;
    }
    output out = {text, 0};
    put_tags(&out, transcript);
    put_moves(&out, transcript);
    text[out.length] = '\0';
    return out.length;
}
