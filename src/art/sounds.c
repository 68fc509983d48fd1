/* Modal synthesis: struck wood rings at a few pitches, each a sine that dies away, the high ones
 * first. The pieces are small blocks, and the end of a game is a tune on a marimba. */
#include "art/sounds.h"

#include "art/painters.h"
#include "base/common.h"
#include "base/random.h"

#include <assert.h>
#include <string.h>

#define FADE_SECONDS 0.05f
#define LIMITER_KNEE 0.5f

enum { MODES = 5, MOST_STRIKES = 5 };

typedef struct timbre {
    float attack; /* seconds; a sine that starts at full strength clicks */
    struct {
        float ratio, loudness, decay; /* a multiple of the pitch, a share, and a rate per second */
    } modes[MODES];
} timbre;

static const timbre block = {
    0.001f,
    {{0.27f, 0.45f, 55}, {1, 1, 95}, {1.83f, 0.55f, 150}, {2.9f, 0.3f, 260}, {4.6f, 0.16f, 420}}};
static const timbre marimba = {0.004f, {{1, 1, 5.5f}, {2, 0.06f, 9}, {4, 0.14f, 28}}};

typedef struct strike {
    float time, pitch, loudness; /* seconds and hertz */
} strike;

enum { C4 = 262, E4 = 330, G4 = 392, C5 = 523, D5 = 587, E5 = 659, G5 = 784, C6 = 1047 };

static const struct {
    const timbre *wood; /* NULL for chalk */
    int32_t length_ms;
    strike strikes[MOST_STRIKES];
} recipes[SOUND_COUNT] = {
    /* One edge lands first, and the piece drops flat a moment later. */
    [SOUND_PIECE] = {&block, 200, {{0, 980, 0.12f}, {0.021f, 1049, 0.026f}}},
    [SOUND_LARGE_PIECE] = {&block, 200, {{0, 610, 0.12f}, {0.021f, 653, 0.026f}}},
    [SOUND_CHALK] = {.length_ms = 320},
    [SOUND_TICK] = {&block, 200, {{0, 1320, 0.1f}}},
    /* A major chord climbs. */
    [SOUND_WIN] = {&marimba,
                   1500,
                   {{0, C5, 0.06f},
                    {0.11f, E5, 0.06f},
                    {0.22f, G5, 0.06f},
                    {0.36f, C6, 0.065f},
                    {0.36f, C5, 0.04f}}},
    /* The same chord steps down, softly, and comes to rest: a minor one would scold. */
    [SOUND_LOSS] = {&marimba, 1500, {{0, G4, 0.055f}, {0.2f, E4, 0.055f}, {0.42f, C4, 0.07f}}},
    /* One note twice, going nowhere, over an open fifth. */
    [SOUND_DRAW] = {&marimba, 1300, {{0, D5, 0.055f}, {0.2f, D5, 0.06f}, {0.2f, G4, 0.035f}}},
};

/* Rises smoothly from 0 to 1, with no slope at either end. */
static float ramp(float along)
{
    return 0.5f - 0.5f * cosf(FULL_CIRCLE / 2 * saturate(along));
}

static void add_strike(sound_clip *clip, const timbre *wood, strike one)
{
    const int32_t start = (int32_t)(one.time * (float)SOUND_RATE);
    for (int32_t index = start; index < clip->length; index++) {
        const float time = (float)(index - start) / (float)SOUND_RATE;
        float sum = 0;
        for (size_t mode = 0; mode < MODES && wood->modes[mode].loudness > 0; mode++) {
            sum += wood->modes[mode].loudness * expf(-wood->modes[mode].decay * time) *
                   sinf(FULL_CIRCLE * one.pitch * wood->modes[mode].ratio * time);
        }
        clip->samples[index] += one.loudness * ramp(time / wood->attack) * sum;
    }
}

static float white_noise(random_stream *stream)
{
    return (float)random_below(stream, 2001) / 1000 - 1;
}

/* Noise in a soft band around 2 kHz, which comes and goes as the chalk grips. */
static void add_chalk(sound_clip *clip)
{
    random_stream stream = {2};
    float low_passes[4] = {0};
    float rumble = 0;
    float grip = 0;
    for (int32_t index = 0; index < clip->length; index++) {
        float passed = white_noise(&stream);
        for (size_t pass = 0; pass < COUNT_OF(low_passes); pass++) {
            passed = low_passes[pass] += 0.45f * (passed - low_passes[pass]);
        }
        rumble += 0.12f * (passed - rumble);
        grip += 0.004f * (white_noise(&stream) - grip);
        const float along = (float)index / (float)clip->length;
        const float swell = ramp(12 * along) * (1 - along) * (0.6f + 1.6f * along);
        clip->samples[index] += 0.1f * (passed - rumble) * swell * (1 + 10 * grip);
    }
}

void sounds_make(sound_id sound, sound_clip *clip)
{
    clip->length = recipes[sound].length_ms * (SOUND_RATE / 1000);
    assert(clip->length <= LONGEST_SOUND);
    memset(clip->samples, 0, (size_t)clip->length * sizeof *clip->samples);
    const timbre *wood = recipes[sound].wood;
    const strike *strikes = recipes[sound].strikes;
    if (wood == NULL) {
        add_chalk(clip);
    } else {
        for (size_t one = 0; one < MOST_STRIKES && strikes[one].loudness > 0; one++) {
            add_strike(clip, wood, strikes[one]);
        }
    }
    for (int32_t index = 0; index < clip->length; index++) {
        clip->samples[index] *=
            ramp((float)(clip->length - index) / (FADE_SECONDS * (float)SOUND_RATE));
    }
}

float sounds_limit(float sample)
{
    const float room = 1 - LIMITER_KNEE;
    const float excess = fabsf(sample) - LIMITER_KNEE;
    return excess <= 0 ? sample : copysignf(LIMITER_KNEE + room * tanhf(excess / room), sample);
}
