/* A turned, lacquered disc, with X or O cut into it so that colour is never the only cue. Points
 * are measured from its centre, in radii. */
#include "art/painters.h"

#include "ui/frame/theme.h"

#define GROOVE_WIDTH 0.1f
#define RIM_START 0.77f

typedef struct surface_point {
    float slope_x;
    float slope_y;
    float groove; /* 1 at the bottom of the cut, 0 outside it */
} surface_point;

/* How far a point is from the nearest point of the mark's centre line. */
static void offset_from_mark(bool is_white, float x, float y, float *across, float *down)
{
    if (is_white) {
        const float outward = 1 - 0.38f / at_least(length_of(x, y), 0.001f);
        *across = x * outward;
        *down = y * outward;
        return;
    }
    const float reach = at_most((fabsf(x) + fabsf(y)) / 2, 0.43f * HALF_ROOT_TWO);
    *across = x - copysignf(reach, x);
    *down = y - copysignf(reach, y);
}

static surface_point surface_at(const sprite *recipe, float x, float y)
{
    const float radius = at_least(length_of(x, y), 0.001f);
    const float rim = at_most(at_least(radius - RIM_START, 0) / (1 - RIM_START), 0.985f);
    /* A shallow dome that rolls off in a quarter circle. */
    const float fall = 0.15f + 0.88f * rim / sqrtf(1 - rim * rim) / radius;
    surface_point here = {-fall * x, -fall * y, 0};
    if (recipe->piece.is_marked) {
        float across;
        float down;
        offset_from_mark(recipe->piece.is_white, x, y, &across, &down);
        const float depth = 1 - length_of(across, down) / GROOVE_WIDTH;
        const float inside = saturate(0.5f + depth * GROOVE_WIDTH * (float)recipe->width / 2);
        here.slope_x += inside * 8.5f * across;
        here.slope_y += inside * 8.5f * down;
        here.groove = inside * (0.62f + 0.38f * saturate(depth));
    }
    return here;
}

static float power_of_32(float value)
{
    for (int32_t doubling = 0; doubling < 5; doubling++) {
        value *= value;
    }
    return value;
}

static uint32_t shade(const sprite *recipe, float x, float y)
{
    const ink base = recipe->piece.is_white ? INK_WHITE : INK_RED;
    const surface_point here = surface_at(recipe, x, y);
    const float upright = 1 / sqrtf(here.slope_x * here.slope_x + here.slope_y * here.slope_y + 1);
    const float diffuse = saturate((0.38f * here.slope_x + 0.55f * here.slope_y + 0.74f) * upright);
    const float gloss =
        power_of_32(saturate((0.3f * here.slope_x + 0.43f * here.slope_y + 0.85f) * upright));
    const float stain = recipe->piece.is_white ? 0.36f : 0.42f;
    const float light = (0.56f + 0.56f * diffuse) * (1 - stain * here.groove);
    const float shine = 70 * gloss * (1 - 0.6f * here.groove);
    /* Shade is warm, because the wood lights it from below. */
    const float warmth = at_most(light, 1);
    return pixel_of((float)base.red * light + shine,
                    (float)base.green * light * (0.92f + 0.08f * warmth) + shine,
                    (float)base.blue * light * (0.78f + 0.22f * warmth) + shine,
                    (1 - length_of(x, y)) * (float)recipe->width / 2);
}

static float from_centre(int32_t index, int32_t size)
{
    return (float)(2 * index + 1 - size) / (float)size;
}

void paint_piece(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    for (int32_t y = 0; y < recipe->height; y++) {
        uint32_t *pixels = bitmap_row(target, y);
        for (int32_t x = 0; x < recipe->width; x++) {
            pixels[x] =
                shade(recipe, from_centre(x, recipe->width), from_centre(y, recipe->height));
        }
    }
}

void paint_shadow(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    for (int32_t y = 0; y < recipe->height; y++) {
        uint32_t *pixels = bitmap_row(target, y);
        for (int32_t x = 0; x < recipe->width; x++) {
            const float radius =
                length_of(from_centre(x, recipe->width), from_centre(y, recipe->height));
            const float depth = saturate((0.93f - radius) / 0.27f);
            pixels[x] = pixel_of(0, 0, 0, 0.62f * depth * depth);
        }
    }
}
