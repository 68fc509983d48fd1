/* Colours and sizes, each named once. Sizes are in design units: pixels at the default window. */
#ifndef UI_FRAME_THEME_H
#define UI_FRAME_THEME_H

#include "play/themes.h"

#include <stdbool.h>
#include <stdint.h>

typedef struct ink {
    uint8_t red;
    uint8_t green;
    uint8_t blue;
    uint8_t alpha;
} ink;

/* Every ink for text has a contrast of 4.5 or more with each ground that it is put on. */
typedef struct theme {
    bool is_plain; /* flat colours and outlines, in place of wood, paint and shading */
    ink table;
    ink card;
    ink card_lit;
    ink line;
    ink drawn;
    ink text;
    ink muted;
    ink dimmed;
    ink notice;
    ink praise;
    ink caution;
    ink banner;
    ink focus;
} theme;

extern const theme themes[THEME_COUNT];

#define INK_NONE ((ink){255, 255, 255, 255}) /* leaves a sprite as it was painted */
#define INK_AMBER ((ink){240, 186, 92, 255}) /* kept for the last move */
#define INK_RED ((ink){214, 58, 44, 255})
#define INK_WHITE ((ink){244, 238, 224, 255})
#define INK_CHALK ((ink){252, 250, 242, 255})
#define INK_BLUE_CHALK ((ink){140, 225, 255, 255}) /* kept for the coach */
#define INK_PLAIN_BOARD ((ink){52, 52, 52, 255})
#define INK_PLAIN_PLAYABLE ((ink){0, 52, 150, 255})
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
