/* The game's sounds, made from formulas like its pictures. */
#ifndef ART_SOUNDS_H
#define ART_SOUNDS_H

#include "ui/sound.h"

#include <stdint.h>

enum { SOUND_RATE = 48000, LONGEST_SOUND = 2 * SOUND_RATE };

/* One channel, from -1 to 1, that begins and ends in silence. */
typedef struct sound_clip {
    int32_t length;
    float samples[LONGEST_SOUND];
} sound_clip;

void sounds_make(sound_id sound, sound_clip *clip);

/* Bends a sum of sounds smoothly into the range, so that it cannot clip. */
float sounds_limit(float sample);

#endif
