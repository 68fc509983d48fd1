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

typedef enum arrival_kind {
    ARRIVAL_REFUSED,
    ARRIVAL_CODE,
    ARRIVAL_GAME,
    ARRIVAL_MOVES, /* that go on with the practice game */
} arrival_kind;

typedef struct arrival {
    arrival_kind kind;
    nf_transcript game;
    sentence reason; /* for a refusal */
} arrival;

/* `code` is filled only for ARRIVAL_CODE, as by code_read. It may be NULL. */
arrival arrival_read(const incoming_text *text, nf_game preferred, profile *code);

/* The same in the window, where a legal next move, or the same game further on, continues the
 * practice game: that of the kind on show, or else the other. For ARRIVAL_MOVES, `game` has only
 * the new moves. */
arrival arrival_read_beside(const incoming_text *text, const profile *player, profile *code);

#endif
