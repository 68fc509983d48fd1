/* What the painters of this folder share. */
#ifndef ART_PAINTERS_H
#define ART_PAINTERS_H

#include "ui/frame/sprite.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

#define FULL_CIRCLE 6.2831853f
#define HALF_ROOT_TWO 0.70710678f

enum { SCRATCH_ROWS = 4 };

typedef struct bitmap {
    const sprite *recipe;
    uint32_t *pixels;
    float *scratch[SCRATCH_ROWS]; /* each is two longer than the sprite's longer side */
} bitmap;

void paint_wood(const bitmap *target);
void paint_square(const bitmap *target);
void paint_piece(const bitmap *target);
void paint_shadow(const bitmap *target);
void paint_box(const bitmap *target);
void paint_squares(const bitmap *target);
void paint_chalk_stroke(const bitmap *target);

static inline uint32_t *bitmap_row(const bitmap *target, int32_t y)
{
    return target->pixels + (size_t)y * (size_t)target->recipe->width;
}

static inline float at_least(float value, float low)
{
    return value > low ? value : low;
}

static inline float at_most(float value, float high)
{
    return value < high ? value : high;
}

static inline float saturate(float value)
{
    return at_most(at_least(value, 0), 1);
}

static inline float length_of(float x, float y)
{
    return sqrtf(x * x + y * y);
}

static inline uint32_t channel(float level)
{
    return (uint32_t)(int32_t)at_most(at_least(level, 0), 255);
}

static inline uint32_t pixel_of(float red, float green, float blue, float alpha)
{
    return channel(alpha * 255 + 0.5f) << 24 | channel(red) << 16 | channel(green) << 8 |
           channel(blue);
}

static inline uint32_t white_pixel(float alpha)
{
    return channel(alpha * 255 + 0.5f) << 24 | 0xffffff;
}

/* From a pixel's centre to the edge of a rounded box at the origin; negative inside. */
static inline float box_distance(int32_t x, int32_t y, float width, float height, float radius)
{
    const float across = fabsf((float)x + 0.5f - width / 2) - (width / 2 - radius);
    const float down = fabsf((float)y + 0.5f - height / 2) - (height / 2 - radius);
    return (across > 0 && down > 0 ? length_of(across, down) : at_least(across, down)) - radius;
}

#endif
