#include "ui/board/chalk.h"

/* The sprite has a margin of one thickness around the line, for its wobble and round ends. */
static void stroke(canvas *surface, point from, point to, chalk hand, stroke_style style)
{
    const rect area = rect_grown(rect_union((rect){from.x, from.y, 0, 0}, (rect){to.x, to.y, 0, 0}),
                                 hand.thickness + 1);
    const stroke_direction direction = from.y == to.y                       ? STROKE_ACROSS
                                       : from.x == to.x                     ? STROKE_DOWN
                                       : (from.x < to.x) == (from.y < to.y) ? STROKE_FALLING
                                                                            : STROKE_RISING;
    rect revealed = area;
    if (direction == STROKE_ACROSS) {
        revealed.width = scaled(area.width, hand.drawn);
        revealed.x += from.x > to.x ? area.width - revealed.width : 0;
    } else {
        revealed.height = scaled(area.height, hand.drawn);
        revealed.y += from.y > to.y ? area.height - revealed.height : 0;
    }
    const rect clip = surface->clip;
    surface->clip = rect_overlap(clip, revealed);
    canvas_sprite(
        surface, area,
        (sprite){.kind = SPRITE_CHALK_STROKE,
                 .stroke = {hand.thickness, hand.seed, (int32_t)direction, (int32_t)style}},
        hand.ink);
    surface->clip = clip;
}

void chalk_frame(canvas *surface, rect area, chalk hand)
{
    const int32_t past =
        hand.style == STROKE_DASHED ? 0 : hand.thickness / 2; /* a hand overshoots its corners */
    const int32_t left = area.x;
    const int32_t top = area.y;
    const int32_t right = rect_right(area);
    const int32_t bottom = rect_bottom(area);
    const point ends[4][2] = {
        {{left - past, top}, {right + past, top}},
        {{right, top - past}, {right, bottom + past}},
        {{right + past, bottom}, {left - past, bottom}},
        {{left, bottom + past}, {left, top - past}},
    };
    for (int32_t side = 0; side < 4; side++) {
        chalk part = hand;
        part.seed = 4 * hand.seed + side;
        part.drawn = fminf(fmaxf(4 * hand.drawn - (float)side, 0), 1);
        stroke(surface, ends[side][0], ends[side][1], part, hand.style);
    }
}

static int32_t sign(int32_t value)
{
    return (value > 0) - (value < 0);
}

static rect end_of(const board_layout *layout, uint16_t row, uint32_t board, int32_t from,
                   int32_t step)
{
    while ((row >> from & 1) == 0) {
        from += step;
    }
    return board == NO_BOARD ? board_layout_cell(layout, (uint32_t)from)
                             : board_layout_square(layout, nf_move_at(board, (uint32_t)from));
}

void chalk_strike(canvas *surface, const board_layout *layout, uint16_t row, uint32_t board,
                  chalk hand)
{
    const rect first = end_of(layout, row, board, 0, 1);
    const rect last = end_of(layout, row, board, 8, -1);
    const point step = {sign(last.x - first.x), sign(last.y - first.y)};
    const int32_t past = scaled(first.width, step.x != 0 && step.y != 0 ? 0.38f : 0.45f);
    const point from = {rect_centre(first).x - step.x * past, rect_centre(first).y - step.y * past};
    const point to = {rect_centre(last).x + step.x * past, rect_centre(last).y + step.y * past};
    /* A dark edge keeps the line crisp where it crosses white pieces, and a shadow softens that. */
    chalk edge = hand;
    edge.thickness = scaled(hand.thickness, 1.5f);
    edge.ink = ink_faded(INK_SHADE, 0.6f);
    stroke(surface, from, to, edge, STROKE_SHADOW);
    stroke(surface, from, to, edge, STROKE_SOLID);
    stroke(surface, from, to, hand, STROKE_SOLID);
}

void chalk_cross(canvas *surface, rect area, chalk hand)
{
    const int32_t right = rect_right(area);
    const int32_t bottom = rect_bottom(area);
    stroke(surface, (point){area.x, area.y}, (point){right, bottom}, hand, STROKE_SOLID);
    stroke(surface, (point){right, area.y}, (point){area.x, bottom}, hand, STROKE_SOLID);
}
