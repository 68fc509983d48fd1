/* Colours and sizes, each named once. Sizes are in design units: pixels at the default window. */
#ifndef UI_THEME_H
#define UI_THEME_H

#include <stdint.h>

typedef struct ink {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} ink;

#define INK_NONE ((ink){255, 255, 255, 255}) /* leaves a sprite as it was painted */
#define INK_TABLE ((ink){30, 27, 25, 255})
#define INK_CARD ((ink){43, 39, 36, 255})
#define INK_CARD_LIT ((ink){60, 54, 49, 255})
#define INK_LINE ((ink){74, 67, 61, 255})
#define INK_DRAWN ((ink){112, 103, 94, 255})
#define INK_TEXT ((ink){243, 237, 226, 255})
#define INK_MUTED ((ink){178, 168, 154, 255})
#define INK_DIMMED ((ink){110, 102, 93, 255})
#define INK_NOTICE ((ink){255, 176, 156, 255})
#define INK_BANNER ((ink){84, 38, 31, 255})
#define INK_FOCUS ((ink){130, 205, 255, 255})
#define INK_AMBER ((ink){240, 186, 92, 255}) /* kept for the last move */
#define INK_RED ((ink){214, 58, 44, 255})
#define INK_WHITE ((ink){244, 238, 224, 255})
#define INK_CHALK ((ink){252, 250, 242, 255})
#define INK_SHADE ((ink){0, 0, 0, 255})

enum {
    DEFAULT_WIDTH = 1180,
    DEFAULT_HEIGHT = 780,
    SMALLEST_SIDE = 480,

    SIZE_MARGIN = 32,
    SIZE_COMPACT_MARGIN = 15,
    SIZE_GAP = 10,
    SIZE_RADIUS = 9,
    SIZE_BUTTON = 42,
    SIZE_FIELD = 40,

    TEXT_STATUS = 46,
    TEXT_COUNT = 30,
    TEXT_HEADING = 23,
    TEXT_BODY = 18,
    TEXT_BUTTON = 17,
    TEXT_FIELD = 16,
    TEXT_CAPTION = 14,
};

static inline ink ink_faded(ink full, float opacity)
{
    full.alpha = (uint8_t)((float)full.alpha * opacity + 0.5f);
    return full;
}

static inline ink ink_grey(float brightness)
{
    const uint8_t level = (uint8_t)(255 * brightness + 0.5f);
    return (ink){level, level, level, 255};
}

#endif
