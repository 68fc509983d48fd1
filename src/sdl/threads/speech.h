/* Speaks through speech-dispatcher, which is loaded only if it is there. A thread of its own talks
 * to it, because the first connection may have to start the server, and any call may stall. */
#ifndef SDL_THREADS_SPEECH_H
#define SDL_THREADS_SPEECH_H

#include "base/mailbox.h"

/* It starts as zeros. */
typedef struct speech {
    mailbox *box;   /* NULL while the library is not loaded; close it after speech_hush */
    int64_t due_ms; /* when the server should have answered, or 0 if it is not awaited */
    bool is_silent; /* the server has failed, and that has been reported */
} speech;

/* False if speech-dispatcher is not installed. A failing server will be reported again. */
bool speech_start(speech *self);

/* `language` is a code such as "es", which must outlive the speech. */
void speech_say(speech *self, const char *text, const char *language, int64_t now_ms);

/* Drops all that has not been said yet. */
void speech_hush(speech *self);

/* Poll it while `due_ms` is set. True, once, when the server has refused or has not answered. */
bool speech_fell_silent(speech *self, int64_t now_ms);

#endif
