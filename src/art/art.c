#include "art/art.h"

#include "art/painters.h"
#include "base/common.h"

#include <stdlib.h>

bool art_paint(const sprite *recipe, uint32_t *pixels)
{
    static void (*const painters[])(const bitmap *) = {
        [SPRITE_WOOD] = paint_wood,
        [SPRITE_PAINT] = paint_square,
        [SPRITE_PIECE] = paint_piece,
        [SPRITE_SHADOW] = paint_shadow,
        [SPRITE_BOX] = paint_box,
        [SPRITE_SQUARES] = paint_squares,
        [SPRITE_CHALK_STROKE] = paint_chalk_stroke,
    };
    const size_t row_length = (size_t)larger(recipe->width, recipe->height) + 2;
    float *scratch = calloc(SCRATCH_ROWS * row_length, sizeof *scratch);
    if (scratch == NULL) {
        return false;
    }
    bitmap target = {.recipe = recipe};
    target.pixels = pixels;
    for (size_t row = 0; row < SCRATCH_ROWS; row++) {
        target.scratch[row] = scratch + row * row_length;
    }
    painters[recipe->kind](&target);
    free(scratch);
    return true;
}
