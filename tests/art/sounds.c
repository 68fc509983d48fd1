#include "art/sounds.h"
#include "support/test.h"

#include <math.h>

static sound_clip clip;

static float peak(int32_t from, int32_t to)
{
    float highest = 0;
    for (int32_t index = from; index < to; index++) {
        highest = fmaxf(highest, fabsf(clip.samples[index]));
    }
    return highest;
}

/* One term of the Fourier transform, over a part of the clip. */
static double power_at(int32_t hertz, int32_t from, int32_t to)
{
    double real = 0;
    double imaginary = 0;
    for (int32_t index = from; index < to; index++) {
        const double angle = 2 * M_PI * hertz * index / SOUND_RATE;
        real += clip.samples[index] * cos(angle);
        imaginary += clip.samples[index] * sin(angle);
    }
    return real * real + imaginary * imaginary;
}

static double power_between(int32_t low, int32_t high)
{
    double sum = 0;
    for (int32_t hertz = low; hertz < high; hertz += 131) {
        sum += power_at(hertz, 0, clip.length);
    }
    return sum;
}

static int32_t loudest_pitch(int32_t from_ms)
{
    const int32_t from = from_ms * (SOUND_RATE / 1000);
    const int32_t to = from + SOUND_RATE / 10;
    int32_t loudest = 200;
    for (int32_t hertz = loudest; hertz < 1200; hertz += 5) {
        loudest = power_at(hertz, from, to) > power_at(loudest, from, to) ? hertz : loudest;
    }
    return loudest;
}

TEST_EACH(each_sound_is_heard_but_not_loud, SOUND_COUNT)
{
    sounds_make(_i, &clip);
    ck_assert_float_gt(peak(0, clip.length), 0.03f);
    ck_assert_float_lt(peak(0, clip.length), 0.25f);
}

TEST_EACH(each_sound_rises_from_silence_and_dies_away_without_a_click, SOUND_COUNT)
{
    sounds_make(_i, &clip);
    ck_assert_float_lt(peak(0, 4), 0.002f);
    ck_assert_float_lt(peak(clip.length - SOUND_RATE / 1000, clip.length), 0.00003f);
}

TEST_EACH(no_sound_is_harsh, SOUND_COUNT)
{
    sounds_make(_i, &clip);
    ck_assert_double_lt(power_between(8000, SOUND_RATE / 2), 0.02 * power_between(131, 8000));
}

TEST(a_win_climbs_a_loss_steps_down_and_a_draw_repeats_its_note)
{
    sounds_make(SOUND_WIN, &clip);
    ck_assert_int_gt(loudest_pitch(450), loudest_pitch(0) * 3 / 2);
    sounds_make(SOUND_LOSS, &clip);
    ck_assert_int_lt(loudest_pitch(450), loudest_pitch(0) * 3 / 4);
    sounds_make(SOUND_DRAW, &clip);
    ck_assert_int_eq(loudest_pitch(450), loudest_pitch(0));
}

TEST(the_limiter_leaves_quiet_sound_alone_and_keeps_loud_sound_in_range_without_a_step)
{
    ck_assert_float_eq(sounds_limit(-0.25f), -0.25f);
    for (int32_t step = -200; step < 200; step++) {
        const float here = sounds_limit((float)step / 100);
        const float rise = sounds_limit((float)(step + 1) / 100) - here;
        ck_assert(fabsf(here) < 1 && rise > 0 && rise < 0.0101f);
    }
}
