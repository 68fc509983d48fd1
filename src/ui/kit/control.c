#include "ui/kit/control.h"

control_state control_add(canvas *surface, control item)
{
    const view *shown = surface->view;
    const bool enabled = canvas_add_control(surface, item);
    const bool hovered = enabled && action_equal(shown->hovered, item.action);
    if (action_equal(shown->focused, item.action)) {
        const int32_t width = canvas_margin_size(surface, 3);
        canvas_outline(surface, rect_grown(item.area, width),
                       canvas_size(surface, SIZE_RADIUS) + width, width, surface->theme->focus);
    }
    return (control_state){enabled, hovered, hovered && action_equal(shown->pressed, item.action)};
}

control_state control_add_button(canvas *surface, rect area, const char *label, action wanted)
{
    return control_add(surface, (control){wanted, ROLE_BUTTON, .label = label, .area = area});
}

void control_ground(canvas *surface, rect area, ink resting, control_state state)
{
    const int32_t radius = canvas_size(surface, SIZE_RADIUS);
    canvas_box(surface, area, radius, resting);
    control_glow(surface, area, state);
    if (surface->theme->is_plain) {
        canvas_outline(surface, area, radius, canvas_size(surface, 1), surface->theme->line);
    }
}

void control_glow(canvas *surface, rect area, control_state state)
{
    const float strength = surface->theme->is_plain ? 0.2f : 0.07f;
    if (state.hovered) {
        canvas_box(surface, area, canvas_size(surface, SIZE_RADIUS),
                   state.pressed ? ink_faded(INK_SHADE, 0.22f) : ink_faded(INK_NONE, strength));
    }
}

void control_draw_tooltip(canvas *surface, action pointed, sentence key)
{
    const view *shown = surface->view;
    const control *item = frame_control_for(surface->frame, pointed);
    if (item == NULL || !item->is_wordless || !item->enabled) {
        return;
    }
    const sentence tip = key.text[0] == '\0' ? words_plain(item->label)
                                             : WORDS(SAY_SIDE_BY_SIDE, item->label, key.text);
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_CAPTION, surface->theme->table);
    const int32_t gap = canvas_margin_size(surface, 6);
    rect area = rect_around(
        rect_centre(item->area),
        smaller(text_width(surface, style.font, tip.text) + 4 * gap, shown->width - 2 * gap),
        text_line_height(style.font) + 2 * gap);
    area.x = clamp(area.x, gap, shown->width - gap - area.width);
    area.y = item->area.y > shown->height / 2 ? item->area.y - gap - area.height
                                              : rect_bottom(item->area) + gap;
    canvas_box(surface, area, gap, surface->theme->text);
    text_centred(surface, rect_grown(area, -gap), style, tip.text);
}

void control_share_row(rect row, int32_t gap, const int32_t widths[], int32_t count, rect places[])
{
    const int32_t room = row.width - (count - 1) * gap;
    int32_t total = 0;
    bool equal = true;
    for (int32_t index = 0; index < count; index++) {
        total += widths[index];
        equal &= widths[index] * count <= room;
    }
    total = larger(equal ? count : total, 1);
    for (int32_t index = 0, passed = 0; index < count; index++) {
        const int32_t left = room * passed / total;
        passed += equal ? 1 : widths[index];
        places[index] =
            (rect){row.x + left + index * gap, row.y, room * passed / total - left, row.height};
    }
}
