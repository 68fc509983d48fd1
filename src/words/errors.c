#include "words/errors.h"

typedef enum subject { ABOUT_A_CALL, ABOUT_A_MOVE, ABOUT_A_POSITION, ABOUT_TEXT } subject;

typedef struct explanation {
    subject about;
    phrase_id cause;
} explanation;

/* A switch with no default, so that the compiler points here when a status is added. */
static explanation explain(nf_status status)
{
    switch (status) {
    case NF_OK:
        return (explanation){ABOUT_A_CALL, SAY_CAUSE_NONE};
    case NF_NO_MEMORY:
        return (explanation){ABOUT_A_CALL, SAY_CAUSE_NO_MEMORY};
    case NF_OUT_OF_RANGE:
        return (explanation){ABOUT_A_CALL, SAY_CAUSE_OUT_OF_RANGE};
    case NF_NO_SUCH_LEVEL:
        return (explanation){ABOUT_A_CALL, SAY_CAUSE_NO_SUCH_LEVEL};
    case NF_NOT_A_MOVE:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_NOT_A_MOVE};
    case NF_OFF_THE_BOARD:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_OFF_THE_BOARD};
    case NF_GAME_OVER:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_GAME_OVER};
    case NF_BOARD_CLOSED:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_BOARD_CLOSED};
    case NF_SQUARE_TAKEN:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_SQUARE_TAKEN};
    case NF_WRONG_BOARD:
        return (explanation){ABOUT_A_MOVE, SAY_CAUSE_WRONG_BOARD};
    case NF_POSITION_BAD_ROWS:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_ROWS};
    case NF_POSITION_BAD_SIDE:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_SIDE};
    case NF_POSITION_BAD_TARGET:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_BAD_TARGET};
    case NF_POSITION_EXTRA_TEXT:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_EXTRA_TEXT};
    case NF_POSITION_PIECE_COUNT:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_PIECE_COUNT};
    case NF_POSITION_TWO_WINNERS:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_TWO_WINNERS};
    case NF_POSITION_PLAYED_ON:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_PLAYED_ON};
    case NF_POSITION_TARGET_CLOSED:
        return (explanation){ABOUT_A_POSITION, SAY_CAUSE_POSITION_TARGET_CLOSED};
    case NF_TEXT_TOO_LONG:
        return (explanation){ABOUT_TEXT, SAY_CAUSE_TEXT_TOO_LONG};
    case NF_TEXT_NO_GAME:
        return (explanation){ABOUT_TEXT, SAY_CAUSE_TEXT_NO_GAME};
    case NF_TEXT_BAD_TAG:
        return (explanation){ABOUT_TEXT, SAY_CAUSE_TEXT_BAD_TAG};
    case NF_TEXT_STARTS_AGAIN:
        return (explanation){ABOUT_TEXT, SAY_CAUSE_TEXT_STARTS_AGAIN};
    }
    return (explanation){ABOUT_A_CALL, SAY_CAUSE_UNKNOWN};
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
        return named ? SAY_ERROR_TEXT_AT : SAY_ERROR_TEXT;
    case ABOUT_A_CALL:
        break;
    }
    return SAY_ERROR_GENERAL;
}

sentence words_error(const nf_error *error)
{
    const sentence number = words_number(error->move_number);
    return WORDS(sentence_for(error), words_status(error->status), error->word, number.text);
}
