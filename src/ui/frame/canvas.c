#include "ui/frame/canvas.h"

#include "play/themes.h"

#include <assert.h>
#include <string.h>

#define THEME_AS_INKS(name, key, label, ...) {__VA_ARGS__},

static const theme themes[THEME_COUNT] = {THEMES(THEME_AS_INKS)};

static rect whole_window(const view *shown)
{
    return (rect){0, 0, shown->width, shown->height};
}

/* A frame cannot fill. Should one all the same, a player is better off with a part of it. */
static bool has_room(size_t used, size_t size)
{
    assert(used < size);
    return used < size;
}

void canvas_cover(canvas *surface)
{
    frame *picture = surface->frame;
    const control *more = frame_control_for(picture, action_of(ACTION_MORE));
    surface->anchor = more != NULL ? more->area : (rect){0};
    picture->trend = picture->graph = picture->scroll_area = picture->list = picture->sheet =
        (rect){0};
    picture->control_count = picture->paragraph_count = 0;
    picture->has_board = false;
    picture->next_action = NO_ACTION;
    picture->scroll_limit = 0;
}

canvas canvas_begin(frame *picture, const view *shown, text_ruler ruler)
{
    canvas surface = {
        .frame = picture,
        .view = shown,
        .ruler = ruler,
        .theme = &themes[shown->player->settings[SETTING_THEME]],
        .enlargement = 1,
        .unit = 1,
        .clip = whole_window(shown),
    };
    picture->command_count = 0;
    picture->text_used = 0;
    picture->moving = false;
    canvas_cover(&surface);
    return surface;
}

canvas canvas_measuring(const canvas *surface)
{
    canvas copy = *surface;
    copy.measuring = true;
    return copy;
}

int32_t canvas_height_of(const canvas *surface, int32_t width, column_painter *paint,
                         const void *context)
{
    canvas ruler = canvas_measuring(surface);
    column flow = {0, 0, width};
    paint(&ruler, &flow, context);
    return flow.y;
}

int32_t canvas_size(const canvas *surface, int32_t units)
{
    return scaled(units, surface->unit);
}

int32_t canvas_margin_size(const canvas *surface, int32_t units)
{
    return scaled(units, surface->unit / surface->enlargement);
}

int32_t canvas_margin(const canvas *surface)
{
    return canvas_margin_size(surface, surface->compact ? SIZE_COMPACT_MARGIN : SIZE_MARGIN);
}

float canvas_progress(canvas *surface, instant start, int32_t duration_ms)
{
    const instant elapsed = surface->view->now - start;
    const bool reduced = surface->view->player->settings[SETTING_REDUCED_MOTION];
    if (elapsed >= (reduced ? 0 : duration_ms)) {
        return 1;
    }
    surface->frame->moving = true;
    return elapsed <= 0 ? 0 : (float)elapsed / (float)duration_ms;
}

void canvas_add(canvas *surface, draw_command command)
{
    frame *picture = surface->frame;
    command.clip = rect_overlap(command.clip, surface->clip);
    if (!surface->measuring && !rect_is_empty(command.clip) && command.ink.alpha > 0 &&
        has_room(picture->command_count, MAX_COMMANDS)) {
        picture->commands[picture->command_count++] = command;
    }
}

void canvas_fill(canvas *surface, rect area, ink shade)
{
    canvas_add(surface,
               (draw_command){.kind = DRAW_FILL, .area = area, .clip = area, .ink = shade});
}

void canvas_sprite(canvas *surface, rect area, sprite recipe, ink tint)
{
    if (recipe.width <= 0) {
        recipe.width = area.width;
        recipe.height = area.height;
    }
    canvas_add(surface,
               (draw_command){
                   .kind = DRAW_SPRITE, .area = area, .clip = area, .ink = tint, .sprite = recipe});
}

void canvas_icon(canvas *surface, point centre, int32_t size, icon_id icon, ink shade)
{
    canvas_sprite(surface, rect_around(centre, size, size),
                  (sprite){.kind = SPRITE_ICON, .icon = (int32_t)icon}, shade);
}

void canvas_box(canvas *surface, rect area, int32_t radius, ink shade)
{
    canvas_sprite(surface, area, (sprite){.kind = SPRITE_BOX, .box = {radius, 0}}, shade);
}

void canvas_outline(canvas *surface, rect area, int32_t radius, int32_t line_width, ink shade)
{
    canvas_sprite(surface, area,
                  (sprite){.kind = SPRITE_BOX, .box = {radius, larger(line_width, 1)}}, shade);
}

const char *canvas_keep_text(canvas *surface, const char *text, size_t length)
{
    frame *picture = surface->frame;
    if (surface->measuring || !has_room(picture->text_used + length, TEXT_STORE_SIZE)) {
        return "";
    }
    char *copy = picture->text_store + picture->text_used;
    memcpy(copy, text, length);
    copy[length] = '\0';
    picture->text_used += length + 1;
    return copy;
}

void canvas_narrate(canvas *surface, const char *text)
{
    frame *picture = surface->frame;
    if (!surface->measuring && *text != '\0' &&
        has_room(picture->paragraph_count, MAX_PARAGRAPHS)) {
        picture->paragraphs[picture->paragraph_count++] =
            canvas_keep_text(surface, text, strlen(text));
    }
}

bool canvas_add_control(canvas *surface, control item)
{
    frame *picture = surface->frame;
    item.label = canvas_keep_text(surface, item.label, strlen(item.label));
    item.visible = rect_overlap(item.area, surface->clip);
    item.enabled =
        surface->allows == NULL || surface->allows(surface->state, surface->view, item.action);
    item.scrolls = surface->scrolling;
    if (!surface->measuring && has_room(picture->control_count, MAX_CONTROLS)) {
        picture->controls[picture->control_count++] = item;
    }
    return item.enabled;
}

/* Room for a focus ring around the outermost controls. */
static int32_t scroll_slack(const canvas *surface)
{
    return canvas_margin_size(surface, 5);
}

column canvas_begin_scroll(canvas *surface, rect area, int32_t offset)
{
    surface->frame->scroll_area = area;
    surface->clip = rect_grown(area, scroll_slack(surface));
    surface->scrolling = true;
    return (column){area.x, area.y - offset, area.width};
}

void canvas_end_scroll(canvas *surface, int32_t content_bottom, int32_t offset)
{
    const rect area = surface->frame->scroll_area;
    const int32_t limit = larger(content_bottom + offset - rect_bottom(area), 0);
    surface->frame->scroll_limit = limit;
    surface->clip = whole_window(surface->view);
    surface->scrolling = false;
    if (limit == 0 || area.height <= 0) {
        return;
    }
    const int32_t width = canvas_margin_size(surface, 4);
    const rect track = {rect_right(area) + canvas_margin_size(surface, 6), area.y, width,
                        area.height};
    const int32_t length = larger(area.height * area.height / (area.height + limit), 4 * width);
    const int32_t top = scaled(area.height - length, (float)smaller(offset, limit) / (float)limit);
    canvas_box(surface, track, width, surface->theme->card_lit);
    canvas_box(surface, (rect){track.x, track.y + top, width, length}, width,
               surface->theme->drawn);
}

rect column_take(column *flow, int32_t height)
{
    const rect taken = {flow->x, flow->y, flow->width, height};
    flow->y += height;
    return taken;
}

void column_skip(const canvas *surface, column *flow, int32_t units)
{
    flow->y += canvas_size(surface, surface->compact ? units * 3 / 4 : units);
}

column column_half(const column *whole, int32_t gap, int32_t least)
{
    const int32_t width = (whole->width - gap) / 2;
    return (column){whole->x, whole->y, width < least ? whole->width : width};
}

column column_rest(const column *whole, const column *first, int32_t gap)
{
    const int32_t taken = first->width + gap;
    return first->width == whole->width
               ? *first
               : (column){whole->x + taken, whole->y, whole->width - taken};
}
