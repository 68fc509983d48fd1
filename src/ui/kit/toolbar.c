#include "ui/kit/toolbar.h"

#include <assert.h>

enum {
    TOOLBAR_HEIGHT = 62,
    RAIL_WIDTH = 76,
    RAIL_PITCH = 66,
    RAIL_TOP = 66,
    BAR_HEIGHT = 54,
    RAIL_INSET = 4
};

static font label_font(const canvas *surface)
{
    return (font){FACE_MEDIUM, canvas_size(surface, TEXT_LABEL)};
}

static void draw_tool(canvas *surface, rect area, button tool, bool worded, ink resting)
{
    const theme *inks = surface->theme;
    const control_state state =
        control_add(surface, (control){tool.action, tool.lit ? ROLE_CHOSEN_OPTION : ROLE_BUTTON,
                                       tool.label, .area = area, .is_wordless = !worded});
    const text_style style = {label_font(surface), .ink = !state.enabled              ? inks->dimmed
                                                          : tool.lit || state.hovered ? inks->text
                                                                                      : resting};
    const int32_t line = worded ? text_line_height(style.font) : 0;
    const int32_t size =
        smaller(canvas_size(surface, SIZE_ICON), smaller(area.width, area.height - line) * 4 / 5);
    const int32_t top = area.y + (area.height - size - line) / 2;
    if (tool.lit) {
        control_ground(surface, area, inks->card_lit, state);
    } else {
        control_glow(surface, area, state);
    }
    canvas_icon(surface, (point){rect_centre(area).x, top + size / 2}, size, tool.icon,
                state.enabled ? style.ink : inks->drawn);
    if (worded) {
        text_centred(surface, (rect){area.x, top + size + line / 10, area.width, line}, style,
                     tool.label);
    }
}

static void draw_row(canvas *surface, rect area, const button tools[], size_t count, ink resting)
{
    int32_t widths[MOST_IN_A_ROW] = {0};
    rect places[MOST_IN_A_ROW];
    int32_t total = 0;
    assert(count <= MOST_IN_A_ROW);
    for (size_t index = 0; index < count; index++) {
        widths[index] =
            text_width(surface, label_font(surface), tools[index].label) + canvas_size(surface, 6);
        total += widths[index];
    }
    const bool worded = total <= area.width && area.height >= 3 * label_font(surface).size;
    control_share_row(area, 0, widths, (int32_t)count, places);
    for (size_t index = 0; index < count; index++) {
        draw_tool(surface,
                  worded ? places[index] : rect_part(area, (int32_t)index, (int32_t)count, 0),
                  tools[index], worded, resting);
    }
}

int32_t toolbar_height(const canvas *surface)
{
    return canvas_size(surface, surface->enlargement > 1 && surface->compact ? SIZE_FIELD
                                : surface->compact                           ? BAR_HEIGHT
                                                                             : TOOLBAR_HEIGHT);
}

void toolbar_draw(canvas *surface, rect area, const button tools[], size_t count)
{
    control_ground(surface, area, surface->theme->card, (control_state){0});
    draw_row(surface, rect_grown(area, -canvas_margin_size(surface, RAIL_INSET)), tools, count,
             surface->theme->text);
}

static void draw_column(canvas *surface, rect rail, const button places[], size_t count,
                        size_t apart)
{
    const int32_t pitch = canvas_margin_size(surface, RAIL_PITCH);
    const int32_t inset = canvas_margin_size(surface, RAIL_INSET);
    const int32_t top = canvas_margin_size(surface, RAIL_TOP);
    bool worded = surface->enlargement == 1;
    for (size_t index = 0; index < count; index++) {
        worded &=
            text_width(surface, label_font(surface), places[index].label) <= rail.width - 2 * inset;
    }
    /* Chalk letters cannot be read at this size. */
    const text_style name = {{FACE_BOLD, canvas_margin_size(surface, 16)},
                             .ink = surface->theme->text};
    if (surface->enlargement == 1) {
        text_centred(surface, (rect){rail.x, rail.y + top / 4, rail.width, top * 3 / 4}, name,
                     words(SAY_NINEFOLD));
    }
    for (size_t index = 0; index < count; index++) {
        const int32_t y = index < count - apart
                              ? rail.y + top + (int32_t)index * pitch
                              : rect_bottom(rail) - 3 * inset - (int32_t)(count - index) * pitch;
        draw_tool(surface, rect_grown((rect){rail.x, y, rail.width, pitch}, -inset), places[index],
                  worded, surface->theme->muted);
    }
}

rect rail_draw(canvas *surface, rect area, const button places[], size_t count, size_t apart)
{
    if (!surface->compact && !surface->tall) {
        const rect rail = rect_cut_left(&area, canvas_margin_size(surface, RAIL_WIDTH));
        canvas_fill(surface, rail, surface->theme->rail);
        draw_column(surface, rail, places, count, apart);
        return area;
    }
    const int32_t height = canvas_margin_size(surface, BAR_HEIGHT);
    area.height -= height;
    const rect bar = {area.x, rect_bottom(area), area.width, height};
    const int32_t width = smaller(bar.width, canvas_size(surface, (int32_t)count * 110));
    canvas_fill(surface, bar, surface->theme->rail);
    draw_row(surface,
             rect_grown(rect_around(rect_centre(bar), width, height),
                        -canvas_margin_size(surface, RAIL_INSET - 1)),
             places, count, surface->theme->muted);
    return area;
}
