/* Eight pixels are blended at once, in the compiler's portable vectors. Each is split into two
 * pairs of channels, red with blue and alpha with green, so that a product has 16 bits of room. */
#include "sdl/draw/blend.h"

#include <string.h>

typedef uint32_t octet __attribute__((vector_size(32)));
typedef uint16_t channels __attribute__((vector_size(32)));

/* The loader picks the wider of two builds of such a function, where the processor can run it.
 * ThreadSanitizer would not be ready by then. */
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) &&                            \
    !defined(__SANITIZE_THREAD__)
#define ALSO_FOR_AVX2 __attribute__((target_clones("avx2", "default")))
#else
#define ALSO_FOR_AVX2
#endif

#define OPAQUE_BLACK 0xff000000u
#define UNTINTED 0xffffffffu
#define RED_AND_BLUE 0x00ff00ffu

/* It rounds to the nearest. A function would pass its vectors differently in the two builds. */
#define DIVIDED_BY_255(product) (((product) + 128 + (((product) + 128) >> 8)) >> 8)

enum { OCTET = 8, RUN = 256 /* pixels that are prepared at a time */, FRACTION_BITS = 16 };

static uint32_t pixel_of(ink shade)
{
    return (uint32_t)shade.alpha << 24 | (uint32_t)shade.red << 16 | (uint32_t)shade.green << 8 |
           shade.blue;
}

static uint32_t *row_of(const SDL_Surface *surface, int32_t y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * (surface->pitch / 4);
}

__attribute__((always_inline)) static inline void blend_octet(uint32_t *target,
                                                              const uint32_t *source, uint32_t tint)
{
    channels above;
    channels below;
    memcpy(&above, source, sizeof above);
    memcpy(&below, target, sizeof below);
    const channels tints = (channels)((octet){0} + tint);
    const channels red_blue = DIVIDED_BY_255((above & 255) * (tints & 255));
    const channels alpha_green = DIVIDED_BY_255((above >> 8) * (tints >> 8));
    const octet alpha = (octet)alpha_green >> 16;
    const channels cover = (channels)(alpha | alpha << 16);
    const channels low = DIVIDED_BY_255(red_blue * cover + (below & 255) * (255 - cover));
    const channels high = DIVIDED_BY_255(alpha_green * cover + (below >> 8) * (255 - cover));
    const octet blended = (octet)(low | high << 8) | OPAQUE_BLACK;
    memcpy(target, &blended, sizeof blended);
}

ALSO_FOR_AVX2 static void blend_run(uint32_t *target, const uint32_t *source, int32_t count,
                                    uint32_t tint)
{
    const uint64_t alphas = (uint64_t)OPAQUE_BLACK << 32 | OPAQUE_BLACK;
    for (; count >= OCTET; count -= OCTET, source += OCTET, target += OCTET) {
        uint64_t pairs[OCTET / 2];
        memcpy(pairs, source, sizeof pairs);
        if (tint == UNTINTED && (pairs[0] & pairs[1] & pairs[2] & pairs[3] & alphas) == alphas) {
            memcpy(target, source, sizeof pairs);
        } else if (((pairs[0] | pairs[1] | pairs[2] | pairs[3]) & alphas) != 0) {
            blend_octet(target, source, tint);
        }
    }
    if (count > 0) {
        uint32_t above[OCTET] = {0};
        uint32_t below[OCTET] = {0};
        memcpy(above, source, (size_t)count * sizeof *source);
        memcpy(below, target, (size_t)count * sizeof *target);
        blend_octet(below, above, tint);
        memcpy(target, below, (size_t)count * sizeof *target);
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

/* One row of a picture, stretched to the columns of a strip. */
typedef struct stretched_row {
    int32_t y;
    uint32_t pixels[RUN];
} stretched_row;

/* Neighbouring rows of the target mostly fall between the same two of the picture, so the last even
 * and the last odd one are kept. */
ALSO_FOR_AVX2 static const uint32_t *stretch_row(stretched_row kept[2], const SDL_Surface *picture,
                                                 int32_t y, const sample columns[], int32_t count)
{
    stretched_row *row = &kept[y % 2];
    if (row->y == y) {
        return row->pixels;
    }
    /* Fetching comes first, in a loop of its own, so that the sums can be done as vectors. */
    const uint32_t *source = row_of(picture, y);
    uint32_t firsts[RUN];
    uint32_t seconds[RUN];
    for (int32_t x = 0; x < count; x++) {
        firsts[x] = source[columns[x].first];
        seconds[x] = source[columns[x].second];
    }
    for (int32_t x = 0; x < count; x++) {
        row->pixels[x] = interpolate(firsts[x], seconds[x], columns[x].weight);
    }
    row->y = y;
    return row->pixels;
}

/* Stretches bilinearly, over a strip of no more than RUN columns. */
ALSO_FOR_AVX2 static void stretch(SDL_Surface *target, rect strip, const SDL_Surface *picture,
                                  rect area, uint32_t tint)
{
    sample columns[RUN];
    for (int32_t x = 0; x < strip.width; x++) {
        columns[x] = sample_at(strip.x + x - area.x, area.width, picture->w);
    }
    stretched_row kept[2] = {{.y = -1}, {.y = -1}};
    uint32_t run[RUN];
    for (int32_t y = strip.y; y < rect_bottom(strip); y++) {
        const sample rows = sample_at(y - area.y, area.height, picture->h);
        const uint32_t *upper = stretch_row(kept, picture, rows.first, columns, strip.width);
        const uint32_t *lower = stretch_row(kept, picture, rows.second, columns, strip.width);
        for (int32_t x = 0; x < strip.width; x++) {
            run[x] = interpolate(upper[x], lower[x], rows.weight);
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
