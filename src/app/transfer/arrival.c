#include "app/transfer/arrival.h"

#include "app/transfer/problems.h"
#include "store/code/code.h"
#include "words/errors.h"

static arrival refused(const incoming_text *text, sentence reason)
{
    return (arrival){
        .kind = ARRIVAL_REFUSED,
        .reason = text->file_name == NULL ? reason : problem_with_file(text->file_name, reason),
    };
}

arrival arrival_read(const incoming_text *text, nf_game preferred, profile *code)
{
    if (text->error.status != STORE_OK) {
        return refused(text, problem_of_store(&text->error));
    }
    if (text->length == 0) {
        /* Under X11, SDL gives a very long clipboard as an empty one. */
        return refused(text, words_whole(text->file_name == NULL ? SAY_NO_TEXT_TO_PASTE
                                                                 : SAY_NOTHING_TO_READ));
    }
    const store_error code_error = code_read(text->bytes, text->length, code);
    if (code_error.status == STORE_OK) {
        return (arrival){.kind = ARRIVAL_CODE};
    }
    if (code_error.status != STORE_CODE_MISSING) {
        return refused(text, problem_of_store(&code_error));
    }
    arrival result = {.kind = ARRIVAL_GAME};
    const nf_error error =
        nf_transcript_read_any(text->bytes, text->length, preferred, &result.game);
    return error.status == NF_OK ? result : refused(text, words_error(&error));
}
