/* Cards, and rows of them that share a height. */
#ifndef UI_KIT_CARD_H
#define UI_KIT_CARD_H

#include "ui/kit/control.h"

/* Draws one card of a grid in `area`, and returns the height that it needs. It is first called with
 * a canvas that only measures, and an area of no height. */
typedef int32_t card_painter(canvas *surface, rect area, const void *context, int32_t index);

typedef struct card_grid {
    card_painter *painter;
    const void *context;
    int32_t count;
    int32_t least_width; /* in design units; as many stand in a row as have this */
} card_grid;

/* Both leave a gap below. A card by itself is plain, so `paint` only fills it. */
void card_draw(canvas *surface, column *flow, column_painter *paint, const void *context);
void card_draw_grid(canvas *surface, column *flow, card_grid grid);

int32_t card_gap(const canvas *surface);
int32_t card_padding(const canvas *surface);
int32_t card_columns(const canvas *surface, int32_t width, int32_t least_width);

/* These three draw the ground, and return the room inside. */
column card_open(canvas *surface, rect area);
column card_open_button(canvas *surface, rect area, const char *label, action wanted);
column card_open_option(canvas *surface, rect area, const char *label, action wanted, bool chosen);
int32_t card_height(const canvas *surface, rect area, const column *inside);

/* Moves down to where something of this height ends at the card's foot, if there is room. */
void card_sink(const canvas *surface, rect area, column *inside, int32_t height);

/* Marks it as the chosen one, or as the side to move. */
void card_outline(canvas *surface, rect area);

typedef struct figure {
    sentence value;
    sentence caption;
    text_accent accent; /* of the caption, if any */
} figure;

/* Large numbers with their captions, side by side as far as they fit. */
void card_figures(canvas *surface, column *flow, const figure figures[], int32_t count);

/* How much of something is done, from 0 to 1. */
void card_meter(canvas *surface, column *flow, float share);

/* Won in red, drawn in grey and lost in white. There must be a game. */
void card_score_bar(canvas *surface, rect area, const scoreline *figures);

#endif
