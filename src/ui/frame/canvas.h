/* The pen that fills a frame. */
#ifndef UI_FRAME_CANVAS_H
#define UI_FRAME_CANVAS_H

#include "ui/frame/frame.h"

typedef struct canvas {
    frame *frame;
    const view *view;
    text_ruler ruler;
    /* The rule of the screen that is being drawn, if it has one, and that screen's state. */
    bool (*allows)(const void *state, const view *shown, action wanted);
    const void *state;
    rect anchor; /* of the More button, under a menu */
    const theme *theme;
    float enlargement; /* of text, which `unit` includes */
    float unit;        /* pixels to a design unit */
    bool compact;      /* too small for captions and wide margins */
    bool tall;
    rect clip;
    bool scrolling;
    bool measuring; /* nothing reaches the frame */
} canvas;

/* Room that is handed out from the top down. */
typedef struct column {
    int32_t x;
    int32_t y;
    int32_t width;
} column;

canvas canvas_begin(frame *picture, const view *shown, text_ruler ruler);

/* A copy that only measures: lay something out with it to learn how much room that takes. */
canvas canvas_measuring(const canvas *surface);

/* Something that fills a column from the top down, and the height that it takes at this width. */
typedef void column_painter(canvas *surface, column *flow, const void *context);
int32_t canvas_height_of(const canvas *surface, int32_t width, column_painter *paint,
                         const void *context);

/* Design units as pixels. */
int32_t canvas_size(const canvas *surface, int32_t units);

/* The same for what does not grow with the text. */
int32_t canvas_margin_size(const canvas *surface, int32_t units);
int32_t canvas_margin(const canvas *surface);

/* From 0 to 1, asking for another frame until it is 1. With reduced motion it jumps at `start`. */
float canvas_progress(canvas *surface, instant start, int32_t duration_ms);

void canvas_add(canvas *surface, draw_command command);
void canvas_fill(canvas *surface, rect area, ink shade);

/* A recipe with no size of its own takes the area's. */
void canvas_sprite(canvas *surface, rect area, sprite recipe, ink tint);

void canvas_icon(canvas *surface, point centre, int32_t size, icon_id icon, ink shade);
void canvas_box(canvas *surface, rect area, int32_t radius, ink shade);
void canvas_outline(canvas *surface, rect area, int32_t radius, int32_t line_width, ink shade);

/* A copy that lasts as long as the frame. */
const char *canvas_keep_text(canvas *surface, const char *text, size_t length);

/* Adds to what is read aloud of this screen. */
void canvas_narrate(canvas *surface, const char *text);

/* Lists it for clicks, Tab and speech. Returns whether it can be used. */
bool canvas_add_control(canvas *surface, control item);

/* Leaves what is drawn so far as a mere picture, for a dialog to stand on. */
void canvas_cover(canvas *surface);

/* What is put in the column between these two calls scrolls within `area`. */
column canvas_begin_scroll(canvas *surface, rect area, int32_t offset);
void canvas_end_scroll(canvas *surface, int32_t content_bottom, int32_t offset);

rect column_take(column *flow, int32_t height);
void column_skip(const canvas *surface, column *flow, int32_t units);

/* The left half, or the whole where a half would be narrower than `least`. */
column column_half(const column *whole, int32_t gap, int32_t least);

/* The room beside `first`, or below it if that took the whole width. */
column column_rest(const column *whole, const column *first, int32_t gap);

static inline float ease_out(float progress)
{
    return 1 - (1 - progress) * (1 - progress);
}

static inline float ease_in_out(float progress)
{
    return progress * progress * (3 - 2 * progress);
}

#endif
