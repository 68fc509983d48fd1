#include "art/sounds.h"

#include "art/painters.h"
#include "base/common.h"
#include "base/random.h"

static float hiss(random_stream *stream)
{
    return (float)random_below(stream, 2001) / 1000 - 1;
}

/* A struck block rings at a few pitches that are not in tune, and the high ones die first. */
static float knock(float time, float pitch)
{
    static const struct {
        float ratio, loudness, decay;
    } modes[] = {
        {0.27f, 0.45f, 55}, {1, 1, 95}, {1.83f, 0.55f, 150}, {2.9f, 0.3f, 260}, {4.6f, 0.16f, 420}};
    float sum = 0;
    for (size_t mode = 0; mode < COUNT_OF(modes) && time > 0; mode++) {
        sum += modes[mode].loudness * expf(-modes[mode].decay * time) *
               sinf(TURN * pitch * modes[mode].ratio * time);
    }
    return sum;
}

void sounds_make_click(sound_clip *clip, float pitch)
{
    random_stream stream = {1};
    for (size_t index = 0; index < SOUND_LENGTH; index++) {
        const float time = (float)index / SOUND_RATE;
        const float contact = hiss(&stream) * expf(-900 * time) * saturate(time * 4000);
        /* One edge lands first, and the piece drops flat a moment later. */
        clip->samples[index] = 0.11f * (knock(time, pitch) + 0.5f * contact +
                                        0.22f * knock(time - 0.021f, 1.07f * pitch));
    }
}

void sounds_make_chalk(sound_clip *clip)
{
    random_stream stream = {2};
    float bright = 0;
    float dull = 0;
    float grip = 0;
    for (size_t index = 0; index < SOUND_LENGTH; index++) {
        const float along = (float)index / (SOUND_LENGTH - 1);
        /* The difference of two low-pass filters leaves a soft band of hiss. */
        bright += 0.42f * (hiss(&stream) - bright);
        dull += 0.2f * (bright - dull);
        grip += 0.004f * (hiss(&stream) - grip);
        const float swell = saturate(12 * along) * (1 - along) * (0.6f + 1.6f * along);
        clip->samples[index] = 0.075f * (bright - dull) * swell * (1 + 14 * grip);
    }
}
