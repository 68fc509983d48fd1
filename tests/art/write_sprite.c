/* Writes one sprite to standard output as raw BGRA, for scripts/page-pictures.
 * Usage: write-sprite KIND WIDTH HEIGHT [NUMBER...], where the numbers are those of its recipe. */
#include "art/art.h"
#include "base/common.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int count, char *arguments[])
{
    static const char *const kinds[] = {[SPRITE_WOOD] = "wood",
                                        [SPRITE_PAINT] = "paint",
                                        [SPRITE_PIECE] = "piece",
                                        [SPRITE_CHALK_STROKE] = "chalk"};
    int32_t numbers[6] = {0};
    for (int index = 2; index < count && index < 8; index++) {
        numbers[index - 2] = (int32_t)strtol(arguments[index], NULL, 10);
    }
    sprite recipe = {.width = numbers[0], .height = numbers[1]};
    memcpy(recipe.all, numbers + 2, sizeof recipe.all);
    while (count > 3 && recipe.kind < COUNT_OF(kinds) &&
           (kinds[recipe.kind] == NULL || strcmp(kinds[recipe.kind], arguments[1]) != 0)) {
        recipe.kind++;
    }
    if (recipe.kind == COUNT_OF(kinds) || recipe.width < 1 || recipe.height < 1) {
        (void)fputs("Usage: write-sprite wood|paint|piece|chalk WIDTH HEIGHT [NUMBER...]\n",
                    stderr);
        return EXIT_WRONG_CALL;
    }
    const size_t area = (size_t)recipe.width * (size_t)recipe.height;
    uint32_t *pixels = calloc(area, sizeof *pixels);
    const bool written = pixels != NULL && art_paint(&recipe, pixels) &&
                         fwrite(pixels, sizeof *pixels, area, stdout) == area;
    free(pixels);
    return written ? EXIT_DONE : EXIT_FAILED;
}
