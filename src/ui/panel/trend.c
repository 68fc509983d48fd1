#include "ui/panel/trend.h"

#include "ui/frame/text.h"
#include "ui/kit/names.h"

#include <string.h>

/* A few points up or down must not look like a mountain. */
enum { LEAST_SPAN = 150, MOST_STRIPS = 500, DOT_SIZE = 9 };

typedef struct curve {
    uint32_t points[TRAIL_LENGTH + 1];
    int32_t last;
    int32_t low; /* the ratings that must be in sight */
    int32_t high;
    rect area;
} curve;

static void keep_in_sight(curve *line, uint32_t points)
{
    line->low = smaller(line->low, (int32_t)points);
    line->high = larger(line->high, (int32_t)points);
}

static curve curve_of(const rating_history *own, rect area)
{
    curve line = {.last = (int32_t)trail_count(own), .low = INT32_MAX, .area = area};
    memcpy(line.points, own->trail, sizeof own->trail);
    line.points[line.last] = own->latest.points;
    for (int32_t index = 0; index <= line.last; index++) {
        keep_in_sight(&line, line.points[index]);
    }
    return line;
}

static float height_of(const curve *line, float points)
{
    const float span = (float)larger(line->high - line->low, LEAST_SPAN);
    const float top = ((float)(line->low + line->high) + span) / 2;
    return (float)line->area.y + (top - points) * 0.9f * (float)line->area.height / span;
}

static float height_at(const curve *line, int32_t x)
{
    const float along = (float)(x * line->last) / (float)line->area.width;
    const int32_t index = smaller((int32_t)along, line->last - 1);
    const float from = (float)line->points[index];
    return height_of(line, from + ((float)line->points[index + 1] - from) * (along - (float)index));
}

/* Its ends fade out over as many pixels as the line climbs in this strip, so slopes are smooth. */
static void draw_run(canvas *surface, rect strip, float top, float bottom, float climb, ink shade)
{
    const int32_t fade = (int32_t)climb + 1;
    const float inset = (float)(fade - 1) / 2;
    const int32_t first = (int32_t)ceilf(top + inset);
    const int32_t end = larger((int32_t)floorf(bottom - inset), first);
    canvas_fill(surface, (rect){strip.x, first - fade, strip.width, fade},
                ink_faded(shade, ((float)first - top) / (float)fade));
    canvas_fill(surface, (rect){strip.x, first, strip.width, end - first}, shade);
    canvas_fill(surface, (rect){strip.x, end, strip.width, fade},
                ink_faded(shade, fmaxf(bottom - (float)end, 0) / (float)fade));
}

static void draw_curve(canvas *surface, const curve *line)
{
    const ink shade = surface->theme->caution;
    const int32_t dot = canvas_margin_size(surface, DOT_SIZE);
    const float reach = (float)dot / 8; /* half the line's width */
    const rect room = line->area;
    const int32_t width = line->last > 0 ? room.width : 0;
    const int32_t step = (width + MOST_STRIPS - 1) / MOST_STRIPS;
    for (int32_t x = 0; x < width; x += step) {
        const int32_t strip = smaller(step, width - x);
        const float from = height_at(line, x);
        const float to = height_at(line, x + strip);
        const float middle = (from + to) / 2;
        const float half =
            fminf(reach * hypotf(1, (to - from) / (float)strip), reach + fabsf(to - from));
        const rect under = {room.x + x, (int32_t)middle, strip,
                            rect_bottom(room) + dot / 2 - (int32_t)middle};
        canvas_fill(surface, under, ink_faded(shade, 0.13f));
        draw_run(surface, under, middle - half, middle + half, fabsf(to - from), shade);
    }
    const point end = {room.x + width,
                       (int32_t)lroundf(height_of(line, (float)line->points[line->last]))};
    canvas_box(surface, rect_around(end, dot, dot), dot, shade);
}

void trend_draw(canvas *surface, rect area, const rating_history *own)
{
    const curve line = curve_of(own, rect_grown(area, -canvas_margin_size(surface, DOT_SIZE) / 2));
    if (!rect_is_empty(line.area) && line.last > 0) {
        draw_curve(surface, &line);
    }
}

/* The nearest level is always in sight; and with no line to show yet, so is the next above it. */
static void keep_levels_in_sight(curve *line)
{
    const int32_t now = (int32_t)line->points[line->last];
    nf_level nearest = NF_BEGINNER;
    while (nearest < NF_MASTER &&
           2 * now > (int32_t)(nf_level_rating(nearest) + nf_level_rating(nearest + 1))) {
        nearest++;
    }
    keep_in_sight(line, nf_level_rating(nearest));
    if (line->last == 0 && nearest < NF_MASTER) {
        keep_in_sight(line, nf_level_rating(nearest + 1));
    }
}

/* Of the game that led to a point. The totals of an old save name no games, so theirs is empty. */
static sentence date_of_point(const view *shown, const curve *line, int32_t index)
{
    const result_set *set = &shown->player->results;
    const balance *old = results_balance(set, RATING_PART);
    int32_t back = line->last - larger(index, 1);
    for (size_t place = set->count; place-- > 0;) {
        const result_entry *entry = &set->entries[place];
        if (entry->rated != NOT_COUNTED && !balance_counts(old, entry->id) &&
            !balance_forfeits(old, entry->id) && back-- == 0) {
            return name_of_date(entry->day, shown->today);
        }
    }
    return back == 0 && old != NULL && old->rating.latest.day > 0
               ? name_of_date(old->rating.latest.day, shown->today)
               : words_plain("");
}

static void draw_dates(canvas *surface, const curve *line, rect row, text_style style)
{
    const sentence first = date_of_point(surface->view, line, 0);
    const sentence last = date_of_point(surface->view, line, line->last);
    const char *start = first.text[0] == '\0' ? words(SAY_EARLIER) : first.text;
    const int32_t width = text_width(surface, style.font, last.text);
    text_right(surface, rect_cut_right(&row, smaller(width, row.width)), style, last.text);
    if (strcmp(start, last.text) != 0 &&
        text_width(surface, style.font, start) + row.height < row.width) {
        text_line(surface, row, style, start);
    }
}

static void draw_pointed(canvas *surface, const curve *line, rect area)
{
    const rect room = line->area;
    const float along = (float)(surface->view->trend_x - room.x) / (float)room.width;
    const int32_t index = clamp(scaled(line->last, along), 0, line->last);
    const point spot = {room.x + room.width * index / line->last,
                        (int32_t)lroundf(height_of(line, (float)line->points[index]))};
    const sentence points = words_number(line->points[index]);
    const sentence date = date_of_point(surface->view, line, index);
    const sentence tip =
        date.text[0] == '\0' ? points : WORDS(SAY_SIDE_BY_SIDE, points.text, date.text);
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_CAPTION, surface->theme->table);
    const int32_t dot = canvas_margin_size(surface, DOT_SIZE);
    rect label =
        rect_around(spot, smaller(text_width(surface, style.font, tip.text) + 2 * dot, area.width),
                    text_line_height(style.font) + dot);
    label.x = clamp(label.x, area.x, rect_right(area) - label.width);
    label.y = spot.y - dot - label.height >= area.y ? spot.y - dot - label.height : spot.y + dot;
    canvas_fill(surface, (rect){spot.x, room.y, 1, room.height}, surface->theme->drawn);
    canvas_box(surface, rect_around(spot, dot, dot), dot, surface->theme->text);
    canvas_box(surface, label, dot * 2 / 3, surface->theme->text);
    text_centred(surface, label, style, tip.text);
}

void trend_draw_among_levels(canvas *surface, rect area, const rating_history *own)
{
    const text_style style = text_styled(surface, FACE_REGULAR, TEXT_LABEL, surface->theme->muted);
    const int32_t height = text_line_height(style.font);
    const int32_t gap = canvas_margin_size(surface, DOT_SIZE);
    area.height -= own->latest.games > 0 ? height + gap : 0; /* for the dates */
    curve line = curve_of(
        own, (rect){area.x, area.y + height, area.width - gap / 2, area.height - height - gap / 2});
    keep_levels_in_sight(&line);
    nf_level named[NF_MASTER + 1];
    int32_t heights[NF_MASTER + 1];
    size_t count = 0;
    int32_t widest = 0;
    for (nf_level level = NF_BEGINNER; level <= NF_MASTER; level++) {
        const int32_t y = (int32_t)lroundf(height_of(&line, (float)nf_level_rating(level)));
        if (y >= line.area.y && y + height <= rect_bottom(area) + gap &&
            (count == 0 || heights[count - 1] - y >= 2 * height)) {
            named[count] = level;
            heights[count++] = y;
            widest = larger(widest, text_width(surface, style.font, name_of_level(level)));
        }
    }
    rect_cut_left(&line.area, widest + gap);
    if (rect_is_empty(line.area)) {
        return;
    }
    for (size_t index = 0; index < count; index++) {
        const sentence points = words_number(nf_level_rating(named[index]));
        column label = {area.x, heights[index] - height, widest};
        text_row(surface, &label, style, name_of_level(named[index]));
        text_row(surface, &label, style, points.text);
        canvas_fill(surface, (rect){line.area.x, heights[index], line.area.width, 1},
                    surface->theme->line);
    }
    draw_curve(surface, &line);
    if (line.last == 0 || surface->measuring) {
        return;
    }
    draw_dates(surface, &line,
               (rect){line.area.x, rect_bottom(area) + gap, line.area.width + gap / 2, height},
               style);
    surface->frame->trend = rect_overlap(rect_grown(line.area, gap), surface->clip);
    if (surface->view->trend_x > 0) {
        draw_pointed(surface, &line, area);
    }
}
