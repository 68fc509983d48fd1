/* Plays the sounds. A thread of its own opens the device for the first one, which can be slow, and
 * closes it after a silence, because an open device keeps the processor awake. */
#ifndef SDL_SPEAKER_H
#define SDL_SPEAKER_H

#include "app/host.h"

typedef struct speaker speaker;

/* The other calls take NULL as a speaker that is silent, as it also is with no device. */
speaker *speaker_create(void);
void speaker_destroy(speaker *self);

void speaker_play(speaker *self, sound_id sound, int32_t delay_ms);

#endif
