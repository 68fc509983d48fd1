/* The game's sounds, made from formulas like its pictures. */
#ifndef ART_SOUNDS_H
#define ART_SOUNDS_H

#include <stdint.h>

enum { SOUND_RATE = 48000, SOUND_LENGTH = SOUND_RATE * 32 / 100 };

/* One channel, from -1 to 1, that begins and ends in silence. */
typedef struct sound_clip {
    float samples[SOUND_LENGTH];
} sound_clip;

/* Wood on wood. A larger piece has a lower pitch, in hertz. */
void sounds_make_click(sound_clip *clip, float pitch);

void sounds_make_chalk(sound_clip *clip);

#endif
