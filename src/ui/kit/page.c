#include "ui/kit/page.h"

enum { PAGE_WIDTH = 820, TOP_HEIGHT = 52 };

void page_top(canvas *surface, column *flow, const char *title)
{
    const int32_t width = widget_button_width(surface, SAY_CLOSE);
    const int32_t height = canvas_size(surface, surface->enlargement > 1 ? 32 : SIZE_BUTTON);
    const rect top = column_take(flow, larger(canvas_margin_size(surface, TOP_HEIGHT), height));
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    text_title(surface, (rect){top.x, top.y, top.width - width - gap, top.height}, title);
    widget_button(surface,
                  (rect){rect_right(top) - width, top.y + (top.height - height) / 2, width, height},
                  (button){SAY_CLOSE, action_of(ACTION_BACK), false});
    flow->y += canvas_margin(surface) / 2;
}

column page_begin(canvas *surface, rect area, const char *title)
{
    const view *shown = surface->view;
    const int32_t margin = canvas_margin(surface);
    const int32_t side = larger(margin, canvas_margin_size(surface, 22));
    const int32_t width = smaller(area.width - 2 * side, canvas_size(surface, PAGE_WIDTH));
    column flow = {area.x + (area.width - width) / 2, area.y + margin, width};
    page_top(surface, &flow, title);
    rect room = column_take(&flow, rect_bottom(area) - margin - flow.y);
    if (shown->notice.text[0] != '\0') {
        /* Under the list, so that it is seen however far that has scrolled. */
        const text_style style =
            text_styled(surface, FACE_MEDIUM, TEXT_BODY, surface->theme->notice);
        const int32_t gap = canvas_size(surface, SIZE_GAP);
        room.height -= text_paragraph_height(surface, width, style.font, shown->notice.text) + gap;
        column below = {room.x, rect_bottom(room) + gap, width};
        text_wrapped(surface, &below, style, shown->notice.text);
    }
    return canvas_begin_scroll(surface, room, shown->scroll);
}

void page_end(canvas *surface, const column *flow)
{
    canvas_end_scroll(surface, flow->y - canvas_size(surface, SIZE_GAP), surface->view->scroll);
}

void page_heading(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow,
                   text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, surface->theme->text), text);
    flow->y += canvas_size(surface, 4);
}

void page_body(canvas *surface, column *flow, const char *text)
{
    text_paragraph(surface, flow,
                   text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->muted), text);
    flow->y += canvas_size(surface, SIZE_GAP);
}

void page_remark(canvas *surface, column *flow, const char *text, ink shade, int32_t lines)
{
    const char *notice = surface->view->notice.text;
    const text_style style = text_styled(surface, FACE_REGULAR, TEXT_BODY,
                                         *notice != '\0' ? surface->theme->notice : shade);
    const int32_t least = flow->y + lines * text_line_height(style.font);
    canvas_narrate(surface, text);
    text_wrapped(surface, flow, style, *notice != '\0' ? notice : text);
    flow->y = larger(flow->y, least) + canvas_size(surface, SIZE_GAP);
}

void page_bar(canvas *surface, rect area, const score *figures)
{
    const uint32_t counts[] = {figures->won, figures->drawn, figures->lost};
    const ink shades[] = {INK_RED, surface->theme->drawn, INK_WHITE};
    const int32_t radius = canvas_size(surface, 3);
    const int32_t gap = canvas_size(surface, 2);
    const int64_t total = score_games(figures);
    if (total == 0) {
        canvas_box(surface, area, radius, surface->theme->card_lit);
        return;
    }
    /* One game in a thousand still gets a sliver. */
    const int32_t sliver = 3 * gap;
    const int32_t parts = (counts[0] > 0) + (counts[1] > 0) + (counts[2] > 0);
    const int64_t shared = area.width + gap - parts * sliver;
    int64_t passed = 0;
    for (size_t index = 0; index < COUNT_OF(counts); index++) {
        if (counts[index] > 0) {
            const int64_t before = shared * passed / total;
            passed += counts[index];
            const int32_t width = sliver + (int32_t)(shared * passed / total - before);
            canvas_box(surface, (rect){area.x, area.y, width - gap, area.height}, radius,
                       shades[index]);
            area.x += width;
        }
    }
}
