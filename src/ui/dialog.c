/* A question or a message above the screen, which waits for an answer. */
#include "ui/import_summary.h"
#include "ui/names.h"
#include "ui/page.h"
#include "ui/screens.h"

enum { DIALOG_WIDTH = 620, DIALOG_PADDING = 26 };

typedef struct dialog {
    sentence title;
    summary body;
    button buttons[2];
    int32_t button_count;
} dialog;

static void compose(const view *shown, dialog *content)
{
    const button cancel = {SAY_CANCEL, action_with(ACTION_BACK, 1), false};
    content->body.count = 1;
    content->button_count = 2;
    content->buttons[0] = cancel;
    if (shown->dialog == DIALOG_RESET) {
        const char *name = name_of_game(shown->player->kind);
        content->title = WORDS(SAY_RESET_QUESTION, name);
        content->body.lines[0] = WORDS(SAY_RESET_WARNING, name);
        content->buttons[1] = (button){SAY_RESET_SCORES, action_of(ACTION_CONFIRM), false};
    } else if (shown->dialog == DIALOG_IMPORT) {
        content->title = words_plain(words(SAY_IMPORT_QUESTION));
        import_summarise(shown->player, shown->incoming, &content->body);
        content->buttons[1] = (button){SAY_READ_IT_IN, action_of(ACTION_CONFIRM), true};
    } else {
        content->title = words_plain(words(shown->message_title));
        content->body.lines[0] = shown->message;
        content->buttons[0] = (button){SAY_OK, cancel.action, true};
        content->button_count = 1;
    }
}

void dialog_draw(canvas *surface)
{
    const view *shown = surface->view;
    dialog content;
    compose(shown, &content);

    canvas_cover(surface);
    canvas_fill(surface, surface->clip, ink_faded(INK_SHADE, 0.62f));

    const rect room = rect_grown(surface->clip, -canvas_margin(surface));
    const int32_t padding = canvas_margin_size(surface, DIALOG_PADDING);
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t width = smaller(room.width, canvas_size(surface, DIALOG_WIDTH)) - 2 * padding;
    const text_style heading =
        text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, surface->theme->text);
    const font body = text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->muted).font;
    const int32_t fixed = text_paragraph_height(surface, width, heading.font, content.title.text) +
                          3 * gap + canvas_size(surface, SIZE_BUTTON) + 2 * padding;
    int32_t body_height = -gap;
    for (size_t line = 0; line < content.body.count; line++) {
        body_height +=
            text_paragraph_height(surface, width, body, content.body.lines[line].text) + gap;
    }
    body_height = smaller(body_height, room.height - fixed);

    const rect card = {room.x + (room.width - width) / 2 - padding,
                       room.y + (room.height - fixed - body_height) / 2, width + 2 * padding,
                       fixed + body_height};
    const int32_t radius = canvas_size(surface, 14);
    canvas_box(surface, card, radius, surface->theme->table);
    canvas_outline(surface, card, radius, canvas_size(surface, 1), surface->theme->line);

    column flow = {card.x + padding, card.y + padding, width};
    text_paragraph(surface, &flow, heading, content.title.text);
    flow.y += gap;
    column lines =
        canvas_begin_scroll(surface, column_take(&flow, body_height), shown->dialog_scroll);
    for (size_t line = 0; line < content.body.count; line++) {
        page_body(surface, &lines, content.body.lines[line].text);
    }
    canvas_end_scroll(surface, lines.y - gap, shown->dialog_scroll);
    flow.y += 2 * gap;
    const rect row = column_take(&flow, canvas_size(surface, SIZE_BUTTON));
    for (int32_t index = 0; index < content.button_count; index++) {
        widget_button(surface, rect_part(row, index, content.button_count, gap),
                      content.buttons[index]);
    }
}
