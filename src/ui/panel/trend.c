#include "ui/panel/trend.h"

#include <string.h>

/* A few points up or down must not look like a mountain. */
enum { LEAST_SPAN = 150, MOST_STRIPS = 400, DOT_SIZE = 9 };

typedef struct curve {
    const uint32_t *points;
    int32_t last;
    rect area;
    float top; /* the rating at the area's top */
    float pixels_a_point;
} curve;

static curve curve_in(rect area, const uint32_t points[], size_t count)
{
    int32_t low = INT32_MAX;
    int32_t high = 0;
    for (size_t index = 0; index < count; index++) {
        low = smaller(low, (int32_t)points[index]);
        high = larger(high, (int32_t)points[index]);
    }
    const float span = (float)larger(high - low, LEAST_SPAN);
    return (curve){points, (int32_t)count - 1, area, ((float)(low + high) + span) / 2,
                   0.9f * (float)area.height / span};
}

static float height_at(const curve *line, int32_t x)
{
    const float along = (float)(x * line->last) / (float)line->area.width;
    const int32_t index = smaller((int32_t)along, line->last - 1);
    const float from = (float)line->points[index];
    const float points = from + ((float)line->points[index + 1] - from) * (along - (float)index);
    return (float)line->area.y + (line->top - points) * line->pixels_a_point;
}

/* Its end pixels are blended, so that slopes are smooth. */
static void draw_run(canvas *surface, rect strip, float top, float bottom, ink shade)
{
    const int32_t first = (int32_t)ceilf(top);
    const int32_t end = (int32_t)floorf(bottom);
    canvas_fill(surface, (rect){strip.x, first - 1, strip.width, 1},
                ink_faded(shade, (float)first - top));
    canvas_fill(surface, (rect){strip.x, first, strip.width, end - first}, shade);
    canvas_fill(surface, (rect){strip.x, end, strip.width, 1},
                ink_faded(shade, bottom - (float)end));
}

void trend_draw(canvas *surface, rect area, const standing *own)
{
    const ink shade = surface->theme->caution;
    const int32_t dot = canvas_margin_size(surface, DOT_SIZE);
    const float reach = (float)dot / 8; /* half the line's width */
    const rect room = rect_grown(area, -dot / 2);
    if (rect_is_empty(room) || trail_count(own) == 0) {
        return;
    }
    uint32_t points[TRAIL_LENGTH + 1];
    memcpy(points, own->trail, sizeof own->trail);
    points[trail_count(own)] = own->rating.points;
    const curve line = curve_in(room, points, trail_count(own) + 1);
    const int32_t step = (room.width + MOST_STRIPS - 1) / MOST_STRIPS;
    for (int32_t x = 0; x < room.width; x += step) {
        const int32_t width = smaller(step, room.width - x);
        const float from = height_at(&line, x);
        const float to = height_at(&line, x + width);
        const float middle = (from + to) / 2;
        const float half =
            fminf(reach * hypotf(1, (to - from) / (float)width), reach + fabsf(to - from));
        const rect under = {room.x + x, (int32_t)middle, width,
                            rect_bottom(area) - (int32_t)middle};
        canvas_fill(surface, under, ink_faded(shade, 0.13f));
        draw_run(surface, under, middle - half, middle + half, shade);
    }
    const point end = {rect_right(room), (int32_t)lroundf(height_at(&line, room.width))};
    canvas_box(surface, rect_around(end, dot, dot), dot, shade);
}
