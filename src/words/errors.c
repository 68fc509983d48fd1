#include "words/errors.h"

#include "base/common.h"

typedef enum subject { ABOUT_A_CALL, ABOUT_A_MOVE, ABOUT_A_POSITION, ABOUT_TEXT } subject;

typedef struct explanation {
    subject about;
    phrase_id cause;
} explanation;

static const explanation EXPLANATIONS[] = {
    [NF_OK] = {ABOUT_A_CALL, SAY_CAUSE_NONE},
    [NF_NO_MEMORY] = {ABOUT_A_CALL, SAY_CAUSE_NO_MEMORY},
    [NF_OUT_OF_RANGE] = {ABOUT_A_CALL, SAY_CAUSE_OUT_OF_RANGE},
    [NF_NO_SUCH_LEVEL] = {ABOUT_A_CALL, SAY_CAUSE_NO_SUCH_LEVEL},
    [NF_NOT_A_MOVE] = {ABOUT_A_MOVE, SAY_CAUSE_NOT_A_MOVE},
    [NF_OFF_THE_BOARD] = {ABOUT_A_MOVE, SAY_CAUSE_OFF_THE_BOARD},
    [NF_GAME_OVER] = {ABOUT_A_MOVE, SAY_CAUSE_GAME_OVER},
    [NF_BOARD_CLOSED] = {ABOUT_A_MOVE, SAY_CAUSE_BOARD_CLOSED},
    [NF_SQUARE_TAKEN] = {ABOUT_A_MOVE, SAY_CAUSE_SQUARE_TAKEN},
    [NF_WRONG_BOARD] = {ABOUT_A_MOVE, SAY_CAUSE_WRONG_BOARD},
    [NF_POSITION_BAD_ROWS] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_ROWS},
    [NF_POSITION_BAD_SIDE] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_SIDE},
    [NF_POSITION_BAD_TARGET] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_TARGET},
    [NF_POSITION_EXTRA_TEXT] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_EXTRA_TEXT},
    [NF_POSITION_PIECE_COUNT] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_PIECE_COUNT},
    [NF_POSITION_TWO_WINNERS] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_TWO_WINNERS},
    [NF_POSITION_PLAYED_ON] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_PLAYED_ON},
    [NF_POSITION_TARGET_CLOSED] = {ABOUT_A_POSITION, SAY_CAUSE_POSITION_TARGET_CLOSED},
    [NF_TEXT_TOO_LONG] = {ABOUT_TEXT, SAY_CAUSE_TEXT_TOO_LONG},
    [NF_TEXT_NO_GAME] = {ABOUT_TEXT, SAY_CAUSE_TEXT_NO_GAME},
    [NF_TEXT_BAD_TAG] = {ABOUT_TEXT, SAY_CAUSE_TEXT_BAD_TAG},
    [NF_TEXT_STARTS_AGAIN] = {ABOUT_TEXT, SAY_CAUSE_TEXT_STARTS_AGAIN},
    [NF_TEXT_UNKNOWN_NOTATION] = {ABOUT_TEXT, SAY_CAUSE_TEXT_UNKNOWN_NOTATION},
    [NF_TEXT_MIXED_NOTATION] = {ABOUT_TEXT, SAY_CAUSE_TEXT_MIXED_NOTATION},
    [NF_TEXT_MOVE_MISSING] = {ABOUT_TEXT, SAY_CAUSE_TEXT_MOVE_MISSING},
    [NF_TEXT_BAD_NUMBER] = {ABOUT_TEXT, SAY_CAUSE_TEXT_BAD_NUMBER},
    [NF_TEXT_STRAY_MOVE] = {ABOUT_TEXT, SAY_CAUSE_TEXT_STRAY_MOVE},
    [NF_TEXT_BAD_BRACKET] = {ABOUT_TEXT, SAY_CAUSE_TEXT_BAD_BRACKET},
    [NF_TEXT_TOO_DEEP] = {ABOUT_TEXT, SAY_CAUSE_TEXT_TOO_DEEP},
    [NF_TEXT_ONLY_A_POSITION] = {ABOUT_TEXT, SAY_CAUSE_TEXT_ONLY_A_POSITION},
    [NF_TEXT_STRAY_POSITION] = {ABOUT_TEXT, SAY_CAUSE_TEXT_STRAY_POSITION},
};

static explanation explain(nf_status status)
{
    return (size_t)status < COUNT_OF(EXPLANATIONS) ? EXPLANATIONS[status]
                                                   : (explanation){ABOUT_A_CALL, SAY_CAUSE_UNKNOWN};
}

const char *words_status(nf_status status)
{
    return words(explain(status).cause);
}

static phrase_id sentence_for(const nf_error *error)
{
    const bool named = error->word[0] != '\0';
    switch (explain(error->status).about) {
    case ABOUT_A_MOVE:
        if (error->move_number > 0) {
            return named ? SAY_ERROR_NUMBERED_NAMED_MOVE : SAY_ERROR_NUMBERED_MOVE;
        }
        return named ? SAY_ERROR_NAMED_MOVE : SAY_ERROR_MOVE;
    case ABOUT_A_POSITION:
        return SAY_ERROR_POSITION;
    case ABOUT_TEXT:
        if (named && error->move_number > 0) {
            return SAY_ERROR_TEXT_AT_MOVE;
        }
        return named ? SAY_ERROR_TEXT_AT : SAY_ERROR_TEXT;
    case ABOUT_A_CALL:
        break;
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
