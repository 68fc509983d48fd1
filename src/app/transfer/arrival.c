#include "app/transfer/arrival.h"

#include "app/transfer/problems.h"
#include "store/code/code.h"
#include "words/errors.h"

#include <string.h>

static arrival refused(const incoming_text *text, sentence reason)
{
    return (arrival){
        .kind = ARRIVAL_REFUSED,
        .reason = text->file_name == NULL ? reason : problem_with_file(text->file_name, reason),
    };
}

/* A position by itself is a game with no moves yet. NF_TEXT_NO_GAME unless it begins like one. */
static nf_status read_bare_position(const incoming_text *text, nf_transcript *result)
{
    char line[2 * sizeof(nf_fen)] = "";
    if (text->length < sizeof line) {
        memcpy(line, text->bytes, text->length);
    }
    const char *rows = line + strspn(line, " \t\r\n");
    const size_t length = strspn(rows, "xoXO123456789/");
    const char *slash = memchr(rows, '/', length);
    if (slash == NULL || strchr(slash + 1, '/') == NULL) {
        return NF_TEXT_NO_GAME;
    }
    *result = (nf_transcript){.move_count = 0};
    return nf_position_read(rows, &result->start);
}

static arrival read_game(const incoming_text *text, nf_game preferred)
{
    arrival result = {.kind = ARRIVAL_GAME};
    const nf_status as_position = read_bare_position(text, &result.game);
    if (as_position == NF_OK) {
        return result;
    }
    nf_error error = nf_transcript_read(text->bytes, text->length, preferred, &result.game);
    /* A title such as 3/5/24 begins like a position too, so a game that reads has the last word. */
    if (error.status != NF_OK && as_position != NF_TEXT_NO_GAME &&
        (as_position != NF_POSITION_BAD_ROWS || error.move_number <= 1)) {
        error = (nf_error){.status = as_position};
    }
    return error.status == NF_OK ? result : refused(text, words_error(&error));
}

arrival arrival_read(const incoming_text *text, nf_game preferred, profile *code)
{
    if (text->error.status != STORE_OK) {
        return refused(text, problem_of_store(&text->error));
    }
    if (text->length == 0) {
        return refused(text, words_whole(SAY_NOTHING_TO_READ));
    }
    const store_error code_error = code_read(text->bytes, text->length, code);
    if (code_error.status == STORE_OK) {
        return (arrival){.kind = ARRIVAL_CODE};
    }
    if (code_error.status != STORE_CODE_MISSING) {
        return refused(text, problem_of_store(&code_error));
    }
    return read_game(text, preferred);
}
