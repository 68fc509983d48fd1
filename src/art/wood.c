/* The wooden board and its painted squares. They share one grain, which shows through the paint. */
#include "art/noise.h"
#include "art/painters.h"

#define BOARD_UNITS 716.0f /* lengths here are for a board of this many pixels */

/* One row of the sprite, where the whole board runs from 0 to 1. */
static sample_row board_row(const sprite *recipe, int32_t y)
{
    const float step = 1 / (float)recipe->wood.board_size;
    return (sample_row){((float)recipe->wood.x + 0.5f) * step,
                        ((float)(recipe->wood.y + y) + 0.5f) * step, step, recipe->width};
}

/* 0 on light wood and 1 on a dark growth ring: warped rings, long fibres and short pores. */
static const float *grain_row(const bitmap *target, int32_t y)
{
    const sample_row row = board_row(target->recipe, y);
    float *grain = target->scratch[0];
    float *rings = target->scratch[1];
    float *pores = target->scratch[2];
    /* Detail that is finer than a pixel would only shimmer, so it fades in with size. */
    const float fineness = saturate(1 / (row.step * BOARD_UNITS) - 0.9f);
    noise_fill((noise){21, 2.2f, 5.5f, 1.15f}, row, 100 + row.y * 33, rings);
    noise_add((noise){2, 8, 38, 0.13f}, row, rings);
    noise_fill((noise){3, 3, 13, 0.085f}, row, 0.3f, grain);
    noise_add((noise){4, 16, at_most(430, 0.7f / row.step), 0.075f}, row, grain);
    if (fineness > 0) {
        noise_add((noise){5, 34, 1000, 0.055f * fineness}, row, grain);
    }
    noise_fill((noise){6, 60, at_most(640, 0.8f / row.step), 1}, row, -1.25f, pores);
    for (int32_t x = 0; x < row.count; x++) {
        const float phase = rings[x] - (float)(int32_t)rings[x];
        const float ring = phase * phase * phase * saturate((1 - phase) * 8);
        grain[x] += 0.44f * ring + (0.16f + 0.3f * ring) * saturate(pores[x]);
    }
    return grain;
}

/* The rounded edge catches the light from the top left. */
static float bevel_light(int32_t x, int32_t y, float size, float radius, float distance)
{
    const float slope_x = box_distance(x + 1, y, size, size, radius) - distance;
    const float slope_y = box_distance(x, y + 1, size, size, radius) - distance;
    const float nearness = saturate(1 + distance / (radius / 2));
    return 1 - 0.36f * nearness * nearness * (0.5f * slope_x + 0.85f * slope_y);
}

void paint_wood(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    const float size = (float)recipe->wood.board_size;
    const float radius = 16 * size / BOARD_UNITS;
    for (int32_t y = 0; y < recipe->height; y++) {
        const float *grain = grain_row(target, y);
        uint32_t *pixels = bitmap_row(target, y);
        const int32_t board_y = recipe->wood.y + y;
        for (int32_t x = 0; x < recipe->width; x++) {
            const int32_t board_x = recipe->wood.x + x;
            const float distance = box_distance(board_x, board_y, size, size, radius);
            /* A lamp above the top left corner. */
            float light = 1.07f - (0.05f * (float)board_x + 0.08f * (float)board_y) / size;
            if (distance > -radius / 2) {
                light *= bevel_light(board_x, board_y, size, radius, distance);
            }
            pixels[x] = pixel_of(light * (163 - 72 * grain[x]), light * (110 - 58 * grain[x]),
                                 light * (63 - 39 * grain[x]), 0.5f - distance);
        }
    }
}

void paint_square(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    const float size = (float)recipe->width;
    const float unit = (float)recipe->wood.board_size / BOARD_UNITS;
    const float radius = at_least(size * 0.05f, 3.5f * unit);
    float *wear = target->scratch[3];
    for (int32_t y = 0; y < recipe->height; y++) {
        const float *grain = grain_row(target, y);
        uint32_t *pixels = bitmap_row(target, y);
        noise_fill((noise){7, 85, 330, 0.26f * unit}, board_row(recipe, y), 0.6f * unit, wear);
        for (int32_t x = 0; x < recipe->width; x++) {
            const float distance = box_distance(x, y, size, size, radius) + wear[x];
            const float light = 1.3f - 0.36f * grain[x];
            pixels[x] = pixel_of(30 * light, 72 * light, 78 * light,
                                 saturate(0.5f - distance) * at_most(0.92f + 0.1f * grain[x], 1));
        }
    }
}
