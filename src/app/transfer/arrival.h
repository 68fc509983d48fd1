/* Text that was pasted, dropped or named on the command line: a code, a game or a position. */
#ifndef APP_TRANSFER_ARRIVAL_H
#define APP_TRANSFER_ARRIVAL_H

#include "play/profile/profile.h"
#include "store/error.h"
#include "words/words.h"

typedef struct incoming_text {
    const char *bytes;
    size_t length;
    const char *file_name; /* NULL for the clipboard */
    store_error error;     /* if the file could not be read */
} incoming_text;

typedef enum arrival_kind { ARRIVAL_REFUSED, ARRIVAL_CODE, ARRIVAL_GAME } arrival_kind;

typedef struct arrival {
    arrival_kind kind;
    nf_transcript game;
    sentence reason; /* for a refusal */
} arrival;

/* `code` is filled only for ARRIVAL_CODE. */
arrival arrival_read(const incoming_text *text, nf_game preferred, profile *code);

#endif
