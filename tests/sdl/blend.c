#include "sdl/draw/blend.h"
#include "base/random.h"
#include "sdl/draw/renderer.h"
#include "support/test.h"

#include <math.h>

static uint32_t *pixel_at(const SDL_Surface *surface, int32_t x, int32_t y)
{
    return (uint32_t *)surface->pixels + (ptrdiff_t)y * surface->w + x;
}

static double level(uint32_t pixel, uint32_t shift)
{
    return (pixel >> shift & 255) / 255.0;
}

/* Its rows are clear, opaque and mixed in turn. */
static SDL_Surface *random_surface(int32_t width, int32_t height, uint64_t seed)
{
    SDL_Surface *made =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888);
    random_stream dice = {seed};
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            const uint32_t pixel = (uint32_t)random_next(&dice);
            const uint32_t kinds[] = {pixel & 0xffffff, pixel | 0xff000000, pixel};
            *pixel_at(made, x, y) = kinds[y % 3];
        }
    }
    return made;
}

/* One channel of a picture stretched to `area`, by the textbook. */
static double bilinear(const SDL_Surface *picture, rect area, point spot, uint32_t shift)
{
    const double x = (spot.x - area.x + 0.5) * picture->w / area.width - 0.5;
    const double y = (spot.y - area.y + 0.5) * picture->h / area.height - 0.5;
    double sum = 0;
    for (int32_t row = (int32_t)floor(y); row <= floor(y) + 1; row++) {
        for (int32_t column = (int32_t)floor(x); column <= floor(x) + 1; column++) {
            const uint32_t pixel =
                *pixel_at(picture, clamp(column, 0, picture->w - 1), clamp(row, 0, picture->h - 1));
            sum += (1 - fabs(x - column)) * (1 - fabs(y - row)) * level(pixel, shift);
        }
    }
    return sum;
}

TEST_EACH(a_picture_is_stretched_tinted_and_blended_within_its_clip, 6)
{
    static const rect areas[] = {{-3, 2, 301, 9}, {5, -1, 390, 13}, {9, 3, 150, 5}};
    const rect area = areas[_i / 2];
    const ink tint = _i % 2 ? (ink){200, 90, 30, 170} : (ink){255, 255, 255, 255};
    const uint8_t tints[] = {tint.blue, tint.green, tint.red};
    const rect clip = {2, 1, 333, 10};
    SDL_Surface *picture = random_surface(301, 9, 1);
    SDL_Surface *before = random_surface(340, 12, 2);
    SDL_Surface *target = random_surface(340, 12, 2);
    blend_picture(target, clip, picture, area, tint);
    double worst = 0;
    for (int32_t place = 0; place < target->w * target->h; place++) {
        const point spot = {place % target->w, place / target->w};
        const double cover = rect_holds(rect_overlap(clip, area), spot)
                                 ? bilinear(picture, area, spot, 24) * tint.alpha / 255
                                 : 0;
        for (uint32_t channel = 0; channel < 3; channel++) {
            const uint32_t shift = 8 * channel;
            const double above = bilinear(picture, area, spot, shift) * tints[channel] / 255;
            const double below = level(*pixel_at(before, spot.x, spot.y), shift);
            worst = fmax(worst, fabs(level(*pixel_at(target, spot.x, spot.y), shift) -
                                     (cover * above + (1 - cover) * below)));
        }
    }
    ck_assert_double_lt(255 * worst, area.width == picture->w ? 1.5 : 5);
    SDL_FreeSurface(picture);
    SDL_FreeSurface(before);
    SDL_FreeSurface(target);
}

TEST_EACH(fills_have_their_colours_whatever_the_format_of_the_window, 2)
{
    static renderer painter;
    static frame picture = {
        .commands = {{.kind = DRAW_FILL, .clip = {0, 0, 300, 2}, .ink = {255, 0, 0, 255}},
                     {.kind = DRAW_FILL, .clip = {1, 0, 299, 2}, .ink = {0, 0, 255, 51}}},
        .command_count = 2};
    SDL_Surface *target = SDL_CreateRGBSurfaceWithFormat(
        0, 300, 2, 32, _i == 0 ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_BGR888);
    ck_assert(renderer_attach(&painter, target, NULL));
    renderer_draw(&painter, &picture);
    ck_assert_uint_eq(*pixel_at(target, 0, 0) & 0xffffff, SDL_MapRGB(target->format, 255, 0, 0));
    ck_assert_uint_eq(*pixel_at(target, 299, 1) & 0xffffff, SDL_MapRGB(target->format, 204, 0, 51));
    renderer_detach(&painter);
    SDL_FreeSurface(target);
}
