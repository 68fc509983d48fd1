#include "words/errors.h"

#include "base/common.h"

static const phrase_id CAUSES[] = {
#define PHRASE(status, text) [status] = SAY_##status,
#include "words/catalogue/statuses.def"
};

const char *words_status(nf_status status)
{
    return words((size_t)status < COUNT_OF(CAUSES) ? CAUSES[status] : SAY_CAUSE_UNKNOWN);
}

/* A status keeps its number in every release, so those of one subject stay together. */
static phrase_id sentence_for(const nf_error *error)
{
    const bool named = error->word[0] != '\0';
    if (error->status >= NF_NOT_A_MOVE && error->status <= NF_WRONG_BOARD) {
        if (error->move_number > 0) {
            return named ? SAY_ERROR_NUMBERED_NAMED_MOVE : SAY_ERROR_NUMBERED_MOVE;
        }
        return named ? SAY_ERROR_NAMED_MOVE : SAY_ERROR_MOVE;
    }
    if (error->status >= NF_POSITION_BAD_ROWS && error->status <= NF_POSITION_TARGET_CLOSED) {
        return SAY_ERROR_POSITION;
    }
    if (error->status >= NF_TEXT_TOO_LONG && error->status <= NF_TEXT_UNKNOWN_ORDER) {
        if (named && error->move_number > 0) {
            return SAY_ERROR_TEXT_AT_MOVE;
        }
        return named ? SAY_ERROR_TEXT_AT : SAY_ERROR_TEXT;
    }
    return SAY_ERROR_GENERAL;
}

/* Players count in pairs, but a bare list is easier to search by single moves, so both are given.
 */
sentence words_error(const nf_error *error)
{
    const sentence number = words_number(error->move_number);
    if (error->status == NF_TEXT_MOVE_MISSING) {
        return WORDS(SAY_ERROR_MOVE_MISSING, error->word, number.text);
    }
    const sentence pair = words_number((error->move_number + UINT64_C(1)) / 2);
    const sentence said =
        WORDS(sentence_for(error), words_status(error->status), error->word, pair.text);
    return error->move_number > 1 ? WORDS(SAY_ERROR_COUNTED_SINGLY, said.text, number.text) : said;
}
