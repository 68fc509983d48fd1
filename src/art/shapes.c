/* The plain shapes that controls are made of. */
#include "art/painters.h"

#include <string.h>

void paint_box(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    const float width = (float)recipe->width;
    const float height = (float)recipe->height;
    const float radius = at_most((float)recipe->box.radius, at_most(width, height) / 2);
    const float line = recipe->box.line_width > 0 ? (float)recipe->box.line_width : width + height;
    /* Away from the top and the bottom, all rows are alike. */
    const int32_t margin = (int32_t)radius + recipe->box.line_width + 2;
    for (int32_t y = 0; y < recipe->height; y++) {
        uint32_t *pixels = bitmap_row(target, y);
        if (y > margin && y < recipe->height - margin) {
            memcpy(pixels, bitmap_row(target, margin), (size_t)recipe->width * sizeof *pixels);
            continue;
        }
        for (int32_t x = 0; x < recipe->width; x++) {
            const float distance = box_distance(x, y, width, height, radius);
            pixels[x] = white_pixel(at_most(0.5f - distance, 0.5f + distance + line));
        }
    }
}

void paint_squares(const bitmap *target)
{
    const sprite *recipe = target->recipe;
    const int32_t pitch = recipe->squares.size + recipe->squares.gap;
    const float size = (float)recipe->squares.size;
    for (int32_t y = 0; y < recipe->height; y++) {
        uint32_t *pixels = bitmap_row(target, y);
        for (int32_t x = 0; x < recipe->width; x++) {
            pixels[x] =
                white_pixel(0.5f - box_distance(x % pitch, y % pitch, size, size, size / 12));
        }
    }
}
