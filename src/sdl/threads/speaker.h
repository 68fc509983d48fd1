/* Plays the sounds. A thread of its own opens the device for the first one, which can be slow, and
 * closes it after a silence, because an open device keeps the processor awake. */
#ifndef SDL_THREADS_SPEAKER_H
#define SDL_THREADS_SPEAKER_H

#include "base/mailbox.h"
#include "ui/sound.h"

/* NULL is a speaker that is silent, as it also is with no device. Close it as any mailbox. */
mailbox *speaker_start(void);
void speaker_play(mailbox *speaker, sound_id sound, int32_t delay_ms);

#endif
