/* Four pixels are blended at once, in the compiler's portable vectors. Each is split into two pairs
 * of channels, red with blue and alpha with green, so that a product has 16 bits of room. */
#include "sdl/draw/blend.h"

#include <string.h>

typedef uint32_t quad __attribute__((vector_size(16)));
typedef uint16_t channels __attribute__((vector_size(16)));

#define OPAQUE_BLACK 0xff000000u
#define UNTINTED 0xffffffffu
#define RED_AND_BLUE 0x00ff00ffu

enum { QUAD = 4, RUN = 256 /* pixels that are prepared at a time */, FRACTION_BITS = 16 };

static uint32_t pixel_of(ink shade)
{
    return (uint32_t)shade.alpha << 24 | (uint32_t)shade.red << 16 | (uint32_t)shade.green << 8 |
           shade.blue;
}

static uint32_t *row_of(const SDL_Surface *surface, int32_t y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

/* Rounds to the nearest whole number. */
static inline channels divided_by_255(channels product)
{
    product += 128;
    return (product + (product >> 8)) >> 8;
}

static inline quad over(quad above, quad below, quad tint)
{
    const channels red_blue = divided_by_255(((channels)above & 255) * ((channels)tint & 255));
    const channels alpha_green = divided_by_255(((channels)above >> 8) * ((channels)tint >> 8));
    const quad alpha = (quad)alpha_green >> 16;
    const channels cover = (channels)(alpha | alpha << 16);
    const channels low = divided_by_255(red_blue * cover + ((channels)below & 255) * (255 - cover));
    const channels high =
        divided_by_255(alpha_green * cover + ((channels)below >> 8) * (255 - cover));
    return (quad)(low | high << 8) | OPAQUE_BLACK;
}

static void blend_run(uint32_t *target, const uint32_t *source, int32_t count, uint32_t tint)
{
    const quad tints = {tint, tint, tint, tint};
    quad above = {0};
    quad below = {0};
    for (; count >= QUAD; count -= QUAD, source += QUAD, target += QUAD) {
        memcpy(&above, source, sizeof above);
        if ((source[0] & source[1] & source[2] & source[3]) >= OPAQUE_BLACK && tint == UNTINTED) {
            memcpy(target, &above, sizeof above);
        } else if (((source[0] | source[1] | source[2] | source[3]) & OPAQUE_BLACK) != 0) {
            memcpy(&below, target, sizeof below);
            below = over(above, below, tints);
            memcpy(target, &below, sizeof below);
        }
    }
    for (int32_t index = 0; index < count; index++) {
        target[index] = over((quad){source[index]}, (quad){target[index]}, tints)[0];
    }
}

void blend_fill(SDL_Surface *target, rect clip, ink shade)
{
    /* SDL_FillRect bypasses the processor's cache, which would slow down the next layer. */
    uint32_t run[RUN];
    for (size_t index = 0; index < RUN; index++) {
        run[index] = pixel_of(shade);
    }
    for (int32_t y = clip.y; y < rect_bottom(clip); y++) {
        for (int32_t x = clip.x; x < rect_right(clip); x += RUN) {
            const int32_t count = smaller(RUN, rect_right(clip) - x);
            if (shade.alpha == 255) {
                memcpy(row_of(target, y) + x, run, (size_t)count * sizeof *run);
            } else {
                blend_run(row_of(target, y) + x, run, count, UNTINTED);
            }
        }
    }
}

/* The two pixels of a picture between which a stretched one falls. */
typedef struct sample {
    int32_t first;
    int32_t second;
    uint32_t weight; /* of the second, out of 256 */
} sample;

static sample sample_at(int32_t index, int32_t stretched_size, int32_t size)
{
    const int64_t centre = ((2 * (int64_t)index + 1) * size << FRACTION_BITS) / stretched_size / 2;
    const int64_t place = SDL_max(centre - (1 << FRACTION_BITS) / 2, 0);
    const int32_t first = (int32_t)(place >> FRACTION_BITS);
    return (sample){first, smaller(first + 1, size - 1),
                    (uint32_t)(place >> (FRACTION_BITS - 8) & 255)};
}

static inline uint32_t interpolate(uint32_t first, uint32_t second, uint32_t weight)
{
    const uint32_t low = (first & RED_AND_BLUE) * (256 - weight) + (second & RED_AND_BLUE) * weight;
    const uint32_t high =
        (first >> 8 & RED_AND_BLUE) * (256 - weight) + (second >> 8 & RED_AND_BLUE) * weight;
    return (low >> 8 & RED_AND_BLUE) | (high & ~RED_AND_BLUE);
}

/* Stretches bilinearly, over a strip of no more than RUN columns. */
static void stretch(SDL_Surface *target, rect strip, const SDL_Surface *picture, rect area,
                    uint32_t tint)
{
    sample columns[RUN];
    for (int32_t x = 0; x < strip.width; x++) {
        columns[x] = sample_at(strip.x + x - area.x, area.width, picture->w);
    }
    uint32_t run[RUN];
    for (int32_t y = strip.y; y < rect_bottom(strip); y++) {
        const sample rows = sample_at(y - area.y, area.height, picture->h);
        const uint32_t *upper = row_of(picture, rows.first);
        const uint32_t *lower = row_of(picture, rows.second);
        for (int32_t x = 0; x < strip.width; x++) {
            const sample at = columns[x];
            run[x] =
                interpolate(interpolate(upper[at.first], upper[at.second], at.weight),
                            interpolate(lower[at.first], lower[at.second], at.weight), rows.weight);
        }
        blend_run(row_of(target, y) + strip.x, run, strip.width, tint);
    }
}

void blend_picture(SDL_Surface *target, rect clip, const SDL_Surface *picture, rect area, ink tint)
{
    clip = rect_overlap(clip, area);
    if (rect_is_empty(clip)) {
        return;
    }
    if (area.width == picture->w && area.height == picture->h) {
        for (int32_t y = clip.y; y < rect_bottom(clip); y++) {
            blend_run(row_of(target, y) + clip.x, row_of(picture, y - area.y) + (clip.x - area.x),
                      clip.width, pixel_of(tint));
        }
        return;
    }
    for (int32_t x = clip.x; x < rect_right(clip); x += RUN) {
        const rect strip = {x, clip.y, smaller(RUN, rect_right(clip) - x), clip.height};
        stretch(target, strip, picture, area, pixel_of(tint));
    }
}
