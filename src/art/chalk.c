/* Chalk: a line that wobbles as if drawn by hand, and is frayed by the roughness of the wood. */
#include "art/noise.h"
#include "art/painters.h"
#include "base/common.h"

/* No chalk lies further from a line's course than this many thicknesses, even with its wobble. */
#define CHALK_REACH 1.4f

typedef struct span {
    int32_t first;
    int32_t end;
} span;

/* The roughness of the wood under these columns of one row of pixels. */
static const float *roughness_row(const bitmap *target, int32_t y, span columns, float thickness,
                                  uint32_t seed)
{
    const float bumps = 1 / at_least(sqrtf(thickness) * 0.62f, 1.2f);
    float *roughness = target->scratch[0];
    noise_fill((noise){seed + 100, bumps, bumps, 1},
               (sample_row){(float)columns.first, (float)y, 1, columns.end - columns.first}, 0,
               roughness + columns.first);
    return roughness;
}

/* `distance` is from the line's centre. Roughness frays the edge, and thins the middle. */
static float chalk_coverage(float distance, float thickness, float roughness)
{
    const float edge =
        (thickness * (0.5f + 0.085f * roughness) - distance) / (0.8f + 0.16f * thickness);
    return saturate(0.5f + edge) * saturate(0.94f + 0.2f * roughness);
}

static float shadow_coverage(float distance, float thickness)
{
    const float depth = saturate(1 - distance / thickness);
    return depth * depth * (3 - 2 * depth);
}

/* How far `along` lies beyond the nearest dash. Dashes are spaced to end at both corners. */
static float beyond_dash(float along, float length, float thickness)
{
    const float period = length / at_least(roundf(length / (4.4f * thickness)), 1);
    return at_least(fabsf(along - period * roundf(along / period)) - 0.17f * period, 0);
}

static void turn_to_stroke(const sprite *recipe, float x, float y, float *along, float *aside)
{
    switch ((stroke_direction)recipe->stroke.direction) {
    case STROKE_ACROSS:
        *along = x;
        *aside = y;
        break;
    case STROKE_DOWN:
        *along = y;
        *aside = x;
        break;
    case STROKE_FALLING:
        *along = (x + y) * HALF_ROOT_TWO;
        *aside = (x - y) * HALF_ROOT_TWO;
        break;
    case STROKE_RISING:
        *along = (y - x) * HALF_ROOT_TWO;
        *aside = (x + y) * HALF_ROOT_TWO;
        break;
    }
}

/* The columns of one row that a stroke can reach. Most of a slanting one's sprite is clear. */
static span reach_in_row(const sprite *recipe, int32_t y)
{
    const stroke_direction direction = (stroke_direction)recipe->stroke.direction;
    if (direction == STROKE_ACROSS || direction == STROKE_DOWN) {
        return (span){0, recipe->width};
    }
    const int32_t down = y - recipe->height / 2;
    const int32_t middle = recipe->width / 2 + (direction == STROKE_FALLING ? down : -down);
    const int32_t reach =
        (int32_t)(CHALK_REACH * (float)recipe->stroke.thickness / HALF_ROOT_TWO) + 3;
    return (span){clamp(middle - reach, 0, recipe->width), clamp(middle + reach, 0, recipe->width)};
}

static void clear_row(uint32_t *pixels, int32_t width)
{
    for (int32_t x = 0; x < width; x++) {
        pixels[x] = white_pixel(0);
    }
}

void paint_chalk_stroke(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    const float thickness = (float)recipe->stroke.thickness;
    const uint32_t seed = (uint32_t)recipe->stroke.seed;
    const float width = (float)recipe->width;
    const float height = (float)recipe->height;
    const float length = length_of(width - 2 * (thickness + 1), height - 2 * (thickness + 1));
    const int32_t last = recipe->width > recipe->height ? recipe->width : recipe->height;
    float *wobble = target->scratch[1];
    noise_fill((noise){seed + 200, 4.5f, 1, 0.0036f * length},
               (sample_row){0, 0, 1 / (float)last, last + 1}, 0, wobble);
    for (int32_t y = 0; y < recipe->height; y++) {
        const span reach = reach_in_row(recipe, y);
        const float *roughness = roughness_row(target, y, reach, thickness, seed);
        uint32_t *pixels = bitmap_row(target, y);
        clear_row(pixels, recipe->width);
        for (int32_t x = reach.first; x < reach.end; x++) {
            float along = 0;
            float aside = 0;
            turn_to_stroke(recipe, (float)x + 0.5f - width / 2, (float)y + 0.5f - height / 2,
                           &along, &aside);
            const float share = saturate(along / length + 0.5f);
            const float limit = 0.36f * thickness; /* keeps the line inside its sprite */
            aside -= at_most(at_least(wobble[(int32_t)(share * (float)last)], -limit), limit);
            float beyond = at_least(fabsf(along) - length / 2, 0);
            if (recipe->stroke.style == STROKE_DASHED) {
                beyond = at_least(beyond, beyond_dash(along + length / 2, length, thickness));
            }
            const float distance = length_of(beyond, aside);
            pixels[x] = white_pixel(recipe->stroke.style == STROKE_SHADOW
                                        ? shadow_coverage(distance, thickness)
                                        : chalk_coverage(distance, thickness, roughness[x]));
        }
    }
}
