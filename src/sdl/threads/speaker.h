/* Plays the sounds. A thread of its own opens the device for the first one, which can be slow, and
 * closes it after a silence, because an open device keeps the processor awake. */
#ifndef SDL_THREADS_SPEAKER_H
#define SDL_THREADS_SPEAKER_H

#include "base/mailbox.h"
#include "ui/sound.h"

/* A NULL speaker, or one with no device, plays nothing. Close it with mailbox_close. */
mailbox *speaker_start(void);
void speaker_play(mailbox *speaker, sound_id sound, int32_t delay_ms);

#endif
