/* Colours and sizes, each named once. Sizes are in design units: pixels at the default window. */
#ifndef UI_FRAME_THEME_H
#define UI_FRAME_THEME_H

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
    ink rail;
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

#define INK_NONE ((ink){255, 255, 255, 255}) /* leaves a sprite as it was painted */
#define INK_AMBER ((ink){240, 186, 92, 255}) /* kept for the last move */
#define INK_RED ((ink){214, 58, 44, 255})
#define INK_ALARM ((ink){185, 47, 35, 255}) /* under the last seconds of a clock */
#define INK_WHITE ((ink){244, 238, 224, 255})
#define INK_CHALK ((ink){252, 250, 242, 255})
#define INK_BLUE_CHALK ((ink){130, 205, 255, 255}) /* kept for what a sentence names */
#define INK_GREEN ((ink){150, 224, 160, 255})      /* on the board, for the move to play */
#define INK_PAINT ((ink){17, 48, 50, 255})         /* in pictures too small for brush marks */
#define INK_LIT_PAINT ((ink){33, 84, 87, 255})
#define INK_PLAIN_BOARD ((ink){52, 52, 52, 255})
#define INK_PLAIN_PLAYABLE ((ink){0, 52, 150, 255})
#define INK_SHADE ((ink){0, 0, 0, 255})

enum {
    DEFAULT_WIDTH = 1180,
    DEFAULT_HEIGHT = 780,
    SMALLEST_SIDE = 480,

    SIZE_MARGIN = 32,
    SIZE_COMPACT_MARGIN = 14,
    SIZE_GAP = 12,
    SIZE_PADDING = 14,
    SIZE_RADIUS = 11,
    SIZE_BUTTON = 44,
    SIZE_FIELD = 40,
    SIZE_ICON = 22,

    TEXT_TITLE = 43,
    TEXT_FIGURE = 32,
    TEXT_HEADING = 20,
    TEXT_NAME = 17,
    TEXT_BODY = 16,
    TEXT_CAPTION = 14,
    TEXT_LABEL = 13, /* under an icon */

    MOTION_MS = 150, /* of a sheet or a card that comes in */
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
