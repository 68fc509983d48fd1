#include "ui/kit/page.h"

#include "ui/kit/card.h"

enum {
    PAGE_WIDTH = 1024,
    TOP_HEIGHT = 46,
    CHOICE_WIDTH = 260,
    SHEET_PADDING = 26,
    MENU_PADDING = 12,
    SHEET_RISE = 16
};

static int32_t top_height(const canvas *surface)
{
    return canvas_margin_size(surface, TOP_HEIGHT);
}

void page_top(canvas *surface, column *flow, const char *title)
{
    rect top = column_take(flow, top_height(surface));
    const int32_t size = smaller(canvas_size(surface, SIZE_FIELD - 4), top.height);
    const rect cross = rect_around(rect_centre(rect_cut_right(&top, size)), size, size);
    text_title(surface, top, title);
    widget_icon_button(surface, cross,
                       (button){words(SAY_CLOSE), action_of(ACTION_BACK), .icon = ICON_CLOSE},
                       NULL);
    column_skip(surface, flow, SIZE_GAP - 2);
}

ink page_notice_ink(const canvas *surface)
{
    return surface->view->notice_refuses ? surface->theme->notice : surface->theme->praise;
}

column page_title(canvas *surface, rect area, const char *title, title_controls controls)
{
    const int32_t margin = canvas_margin(surface);
    const int32_t gap = canvas_margin_size(surface, SIZE_GAP);
    const int32_t width =
        smaller(area.width - 2 * larger(margin, gap * 3 / 2), canvas_size(surface, PAGE_WIDTH));
    const bool has_choice = controls == WITH_GAME_CHOICE;
    const int32_t choice_width = smaller(canvas_size(surface, CHOICE_WIDTH), width * 3 / 5);
    const int32_t choice_height = has_choice ? canvas_size(surface, SIZE_FIELD) : 0;
    column flow = {area.x + (area.width - width) / 2, area.y + margin, width};
    rect top = column_take(&flow, larger(top_height(surface), choice_height));
    const rect right = rect_cut_right(&top, has_choice ? choice_width : 0);
    rect_cut_right(&top, gap);
    text_title(surface, top, title);
    if (has_choice) {
        widget_game_choice(surface, &(column){right.x, right.y, right.width});
    }
    flow.y += gap;
    return flow;
}

column page_scroll(canvas *surface, rect area, column flow)
{
    const view *shown = surface->view;
    const int32_t gap = canvas_margin_size(surface, SIZE_GAP);
    const int32_t width = flow.width;
    rect room = column_take(&flow, rect_bottom(area) - canvas_margin(surface) / 2 - flow.y);
    if (shown->notice.text[0] != '\0') {
        /* Under the list, so that it is seen however far that has scrolled. */
        const text_style style =
            text_styled(surface, FACE_MEDIUM, TEXT_BODY, page_notice_ink(surface));
        room.height -= text_paragraph_height(surface, width, style.font, shown->notice.text) + gap;
        column below = {room.x, rect_bottom(room) + gap, width};
        text_wrapped(surface, &below, style, shown->notice.text);
    }
    return canvas_begin_scroll(surface, room, shown->scroll);
}

column page_begin(canvas *surface, rect area, const char *title, title_controls controls)
{
    return page_scroll(surface, area, page_title(surface, area, title, controls));
}

void page_end(canvas *surface, const column *flow)
{
    /* The gap under the last card is no reason to scroll. */
    canvas_end_scroll(surface, flow->y - card_gap(surface), surface->view->scroll);
}

void page_heading(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow, text_heading(surface), text);
    column_skip(surface, flow, 8);
}

void page_body(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow, text_aside(surface), text);
    column_skip(surface, flow, SIZE_GAP);
}

void page_sheet(canvas *surface, rect window, sheet_plan plan)
{
    const view *shown = surface->view;
    const rect room = rect_grown(window, -canvas_margin(surface) / 2);
    const int32_t padding = canvas_margin_size(surface, plan.is_menu       ? MENU_PADDING
                                                        : surface->compact ? SHEET_PADDING * 2 / 3
                                                                           : SHEET_PADDING);
    const int32_t width = smaller(room.width, canvas_size(surface, plan.width)) - 2 * padding;
    const int32_t foot =
        plan.foot == NULL ? 0 : canvas_height_of(surface, width, plan.foot, plan.context);
    const int32_t body = smaller(canvas_height_of(surface, width, plan.body, plan.context),
                                 room.height - 2 * padding - foot);
    rect card = rect_around(rect_centre(room), width + 2 * padding, body + foot + 2 * padding);
    if (plan.is_menu && !rect_is_empty(surface->anchor)) {
        card.x =
            clamp(rect_right(surface->anchor) - card.width, room.x, rect_right(room) - card.width);
        card.y = larger(surface->anchor.y - padding - card.height, room.y);
    }
    const float risen = ease_out(canvas_progress(surface, shown->opened_at, MOTION_MS));
    card.y += scaled(smaller(canvas_margin_size(surface, SHEET_RISE), room.y), 1 - risen);

    const int32_t radius = canvas_size(surface, SIZE_RADIUS + 4);
    canvas_fill(surface, window, ink_faded(INK_SHADE, plan.is_menu ? 0.3f : 0.62f));
    canvas_box(surface, card, radius, surface->theme->table);
    canvas_outline(surface, card, radius, canvas_margin_size(surface, 1), surface->theme->line);
    surface->frame->sheet = card;

    column flow = {card.x + padding, card.y + padding, width};
    column lines = canvas_begin_scroll(surface, column_take(&flow, body), shown->scroll);
    plan.body(surface, &lines, plan.context);
    canvas_end_scroll(surface, lines.y, shown->scroll);
    if (plan.foot != NULL) {
        plan.foot(surface, &flow, plan.context);
    }
}
