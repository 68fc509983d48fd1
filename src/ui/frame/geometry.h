/* Points and rectangles, in the pixels of the picture. */
#ifndef UI_FRAME_GEOMETRY_H
#define UI_FRAME_GEOMETRY_H

#include "base/common.h"

#include <math.h>
#include <stdbool.h>

typedef struct point {
    int32_t x;
    int32_t y;
} point;

typedef struct rect {
    int32_t x;
    int32_t y;
    int32_t width;
    int32_t height;
} rect;

static inline int32_t scaled(int32_t length, float factor)
{
    return (int32_t)lroundf((float)length * factor);
}

static inline int32_t rect_right(rect area)
{
    return area.x + area.width;
}

static inline int32_t rect_bottom(rect area)
{
    return area.y + area.height;
}

static inline point rect_centre(rect area)
{
    return (point){area.x + area.width / 2, area.y + area.height / 2};
}

static inline bool rect_is_empty(rect area)
{
    return area.width <= 0 || area.height <= 0;
}

static inline bool rect_holds(rect area, point spot)
{
    return spot.x >= area.x && spot.x < rect_right(area) && spot.y >= area.y &&
           spot.y < rect_bottom(area);
}

static inline rect rect_around(point centre, int32_t width, int32_t height)
{
    return (rect){centre.x - width / 2, centre.y - height / 2, width, height};
}

/* These two take a strip off one side of `area`, and return it. */
static inline rect rect_cut_left(rect *area, int32_t width)
{
    area->x += width;
    area->width -= width;
    return (rect){area->x - width, area->y, width, area->height};
}

static inline rect rect_cut_right(rect *area, int32_t width)
{
    area->width -= width;
    return (rect){rect_right(*area), area->y, width, area->height};
}

/* A negative margin shrinks it. */
static inline rect rect_grown(rect area, int32_t margin)
{
    return (rect){area.x - margin, area.y - margin, area.width + 2 * margin,
                  area.height + 2 * margin};
}

/* About the same centre, so that nested shapes stay concentric to the pixel. */
static inline rect rect_scaled(rect area, float factor)
{
    return rect_grown(area, scaled(area.width, (factor - 1) / 2));
}

static inline rect rect_overlap(rect one, rect other)
{
    const int32_t x = larger(one.x, other.x);
    const int32_t y = larger(one.y, other.y);
    return (rect){x, y, smaller(rect_right(one), rect_right(other)) - x,
                  smaller(rect_bottom(one), rect_bottom(other)) - y};
}

static inline rect rect_union(rect one, rect other)
{
    const int32_t x = smaller(one.x, other.x);
    const int32_t y = smaller(one.y, other.y);
    return (rect){x, y, larger(rect_right(one), rect_right(other)) - x,
                  larger(rect_bottom(one), rect_bottom(other)) - y};
}

/* One of `count` equal parts that stand side by side. */
static inline rect rect_part(rect area, int32_t index, int32_t count, int32_t gap)
{
    const int32_t left = (area.width + gap) * index / count;
    const int32_t right = (area.width + gap) * (index + 1) / count - gap;
    return (rect){area.x + left, area.y, right - left, area.height};
}

#endif
