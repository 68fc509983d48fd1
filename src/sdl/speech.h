/* Speaks through speech-dispatcher, which is loaded only if it is there. A thread of its own talks
 * to it, because the first connection may have to start the server. */
#ifndef SDL_SPEECH_H
#define SDL_SPEECH_H

#include <stdbool.h>

typedef struct speech speech;

/* NULL if speech-dispatcher is not installed. The other calls take NULL as silence. */
speech *speech_start(void);
void speech_stop(speech *self);

/* `language` is a code such as "es", which must outlive the speech. */
void speech_say(speech *self, const char *text, const char *language);

/* Drops all that has not been said yet. */
void speech_hush(speech *self);

#endif
