/* Speaks through speech-dispatcher, which is loaded only if it is there. A thread of its own talks
 * to it, because the first connection may have to start the server. */
#ifndef SDL_SPEECH_H
#define SDL_SPEECH_H

#include "base/mailbox.h"

/* NULL if speech-dispatcher is not installed. The other calls take NULL as silence. */
mailbox *speech_start(void);
void speech_stop(mailbox *speech);

/* `language` is a code such as "es", which must outlive the speech. */
void speech_say(mailbox *speech, const char *text, const char *language);

/* Drops all that has not been said yet. */
void speech_hush(mailbox *speech);

#endif
