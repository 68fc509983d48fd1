/* The recipe for a picture. It is painted at exactly this size, so every window size is sharp. */
#ifndef UI_FRAME_SPRITE_H
#define UI_FRAME_SPRITE_H

#include <stdint.h>

typedef enum sprite_kind {
    SPRITE_WOOD,
    SPRITE_PAINT,
    SPRITE_PIECE,
    SPRITE_SHADOW,
    /* The rest are white, and take their colour from the ink. */
    SPRITE_BOX,
    SPRITE_SQUARES, /* the nine of a small board */
    SPRITE_CHALK_STROKE,
    SPRITE_ICON, /* the one kind that comes from a file */
} sprite_kind;

typedef enum stroke_direction {
    STROKE_ACROSS,
    STROKE_DOWN,
    STROKE_FALLING, /* from the top left corner */
    STROKE_RISING,
} stroke_direction;

typedef enum stroke_style { STROKE_SOLID, STROKE_DASHED, STROKE_SHADOW } stroke_style;

typedef enum icon_id {
    NO_ICON,
#define ICON(name, file) ICON_##name,
#include "ui/frame/icons.def"
#undef ICON
} icon_id;

/* Every field is 32 bits wide, so a recipe has no padding and can be hashed as bytes. */
typedef struct sprite {
    sprite_kind kind;
    int32_t width;
    int32_t height;
    union {
        int32_t all[4];
        struct {
            int32_t board_size, x, y; /* the part of the board that this shows */
        } wood;                       /* and paint */
        struct {
            int32_t is_white, is_marked;
        } piece;
        struct {
            int32_t radius, line_width; /* a line of 0 fills it */
        } box;
        struct {
            int32_t size, gap;
        } squares;
        struct {
            int32_t thickness, seed, direction, style;
        } stroke;
        int32_t icon;
    };
} sprite;

#endif
