/* Reads a text, and puts the outcome into words that a test can compare. */
#ifndef TESTS_ENGINE_NOTATION_READING_H
#define TESTS_ENGINE_NOTATION_READING_H

#include "support/test.h"
#include "words/errors.h"

#include <ninefold/ninefold.h>

#include <stdio.h>
#include <string.h>

/* "ultimate e5 d4", or else the sentence that refuses the text. */
static inline sentence outcome_of_bytes(const void *bytes, size_t length, nf_game preferred)
{
    nf_transcript transcript;
    const nf_error error = nf_transcript_read(bytes, length, preferred, &transcript);
    if (error.status != NF_OK) {
        return words_error(&error);
    }
    sentence outcome = words_plain(nf_game_name(nf_position_game(&transcript.start)));
    for (size_t index = 0; index < transcript.move_count; index++) {
        const nf_move_name name = nf_move_write(transcript.moves[index]);
        const size_t used = strlen(outcome.text);
        (void)snprintf(outcome.text + used, sizeof outcome.text - used, " %s", name.text);
    }
    return outcome;
}

static inline void assert_outcome(const char *text, nf_game preferred, const char *expected)
{
    const sentence outcome = outcome_of_bytes(text, strlen(text), preferred);
    ck_assert_msg(strcmp(outcome.text, expected) == 0, "<%s> gave <%s>, not <%s>", text,
                  outcome.text, expected);
}

static inline nf_transcript transcript_of(const char *text)
{
    nf_transcript transcript;
    ck_assert_int_eq(nf_transcript_read(text, strlen(text), NF_ULTIMATE, &transcript).status,
                     NF_OK);
    return transcript;
}

#endif
