/* A strip across the top for what a player must not miss, such as a save that is failing. */
#include "screens/shell/parts.h"

#include "ui/kit/widgets.h"

static void draw_strip(canvas *surface, rect *area, const char *text, action dismissal)
{
    const bool dismissible = dismissal.kind != ACTION_NONE;
    if (*text == '\0') {
        return;
    }
    text_style style = text_styled(surface, FACE_MEDIUM, TEXT_BODY, surface->theme->text);
    const int32_t margin = canvas_margin(surface);
    const int32_t padding = canvas_margin_size(surface, 8);
    const button dismiss = {words(SAY_OK), .action = dismissal};
    const int32_t button_width = dismissible ? widget_button_width(surface, dismiss) : 0;
    const int32_t button_height = dismissible ? canvas_size(surface, 32) : 0;
    const int32_t width = area->width - 2 * margin - button_width - padding;
    /* Enlarged text gives way here, since a banner cannot scroll and the game must stay in sight.
     */
    while (style.font.size > canvas_margin_size(surface, TEXT_BODY) &&
           text_paragraph_height(surface, width, style.font, text) > surface->view->height / 5) {
        style.font.size--;
    }
    const int32_t text_height = text_paragraph_height(surface, width, style.font, text);
    const int32_t height = larger(text_height, button_height) + 2 * padding;

    canvas_fill(surface, (rect){area->x, area->y, area->width, height}, surface->theme->banner);
    column flow = {area->x + margin, area->y + (height - text_height) / 2, width};
    text_paragraph(surface, &flow, style, text);
    if (dismissible) {
        widget_button(surface,
                      (rect){rect_right(*area) - margin - button_width,
                             area->y + (height - button_height) / 2, button_width, button_height},
                      dismiss);
    }
    area->y += height;
    area->height -= height;
}

rect banner_draw(canvas *surface, rect area)
{
    draw_strip(surface, &area, surface->view->trouble.text, NO_ACTION);
    draw_strip(surface, &area, surface->view->news.text, action_of(ACTION_DISMISS_NEWS));
    return area;
}
