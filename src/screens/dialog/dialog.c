#include "screens/dialog/dialog.h"

#include "ui/kit/page.h"

enum { DIALOG_WIDTH = 620, DIALOG_PADDING = 26, FAREWELL_MS = 2500 };

typedef struct dialog {
    question asked;
    instant quit_at;
} dialog;

void dialog_ask(app *self, const question *asked)
{
    *(dialog *)app_open(self, &dialog_screen) = (dialog){*asked, NEVER};
}

void dialog_tell(app *self, phrase_id title, sentence message)
{
    dialog_ask(self, &(question){words_whole(title), .body = {{message}, 1}});
}

void dialog_say_farewell(app *self, const char *reason)
{
    dialog_tell(self, SAY_CANNOT_GO_ON, words_plain(reason));
    ((dialog *)app_state_of(self, &dialog_screen))->quit_at = app_view(self)->now + FAREWELL_MS;
}

static instant due(const void *state, const view *shown)
{
    (void)shown;
    return ((const dialog *)state)->quit_at;
}

static void quit(void *state, app *self)
{
    (void)state;
    app_perform(self, action_of(ACTION_QUIT));
}

static bool perform(void *state, app *self, action wanted)
{
    const dialog *open = state;
    if (wanted.kind == DIALOG_CONFIRM) {
        app_close(self);
        open->asked.confirmed(self);
    } else if (wanted.kind == ACTION_BACK && open->quit_at != NEVER) {
        quit(state, self);
    }
    return wanted.kind == DIALOG_CONFIRM;
}

/* Enter dismisses a message, but never answers a question unasked. */
static bool allows(const void *state, const view *shown, action wanted)
{
    (void)shown;
    return wanted.kind != ACTION_PRESS_LIT || ((const dialog *)state)->asked.confirmed == NULL;
}

static void draw(const void *state, canvas *surface, rect area)
{
    const view *shown = surface->view;
    const question *asked = &((const dialog *)state)->asked;
    const bool tells = asked->confirmed == NULL;
    const button buttons[] = {{tells ? SAY_OK : SAY_CANCEL, action_with(ACTION_BACK, 1), tells},
                              {asked->yes, action_of(DIALOG_CONFIRM), asked->yes_is_safe}};
    const int32_t button_count = tells ? 1 : 2;
    canvas_fill(surface, area, ink_faded(INK_SHADE, 0.62f));

    const rect room = rect_grown(area, -canvas_margin(surface));
    const int32_t padding = canvas_margin_size(surface, DIALOG_PADDING);
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t width = smaller(room.width, canvas_size(surface, DIALOG_WIDTH)) - 2 * padding;
    const text_style heading =
        text_styled(surface, FACE_SEMIBOLD, TEXT_HEADING, surface->theme->text);
    const font body = text_styled(surface, FACE_REGULAR, TEXT_BODY, surface->theme->muted).font;
    const int32_t fixed = text_paragraph_height(surface, width, heading.font, asked->title.text) +
                          3 * gap + canvas_size(surface, SIZE_BUTTON) + 2 * padding;
    int32_t body_height = -gap;
    for (size_t line = 0; line < asked->body.count; line++) {
        body_height +=
            text_paragraph_height(surface, width, body, asked->body.lines[line].text) + gap;
    }
    body_height = smaller(body_height, room.height - fixed);

    const rect card = {room.x + (room.width - width) / 2 - padding,
                       room.y + (room.height - fixed - body_height) / 2, width + 2 * padding,
                       fixed + body_height};
    const int32_t radius = canvas_size(surface, 14);
    canvas_box(surface, card, radius, surface->theme->table);
    canvas_outline(surface, card, radius, canvas_size(surface, 1), surface->theme->line);

    column flow = {card.x + padding, card.y + padding, width};
    text_paragraph(surface, &flow, heading, asked->title.text);
    flow.y += gap;
    column lines = canvas_begin_scroll(surface, column_take(&flow, body_height), shown->scroll);
    for (size_t line = 0; line < asked->body.count; line++) {
        page_body(surface, &lines, asked->body.lines[line].text);
    }
    canvas_end_scroll(surface, lines.y - gap, shown->scroll);
    flow.y += 2 * gap;
    const rect row = column_take(&flow, canvas_size(surface, SIZE_BUTTON));
    for (int32_t index = 0; index < button_count; index++) {
        widget_button(surface, rect_part(row, index, button_count, gap), buttons[index]);
    }
}

static const key_binding keys[] = {{KEY_ENTER, PLAIN, .action.kind = ACTION_PRESS_LIT}, {0}};

const screen dialog_screen = {
    .state_size = sizeof(dialog),
    .is_overlay = true,
    .keys = keys,
    .draw = draw,
    .allows = allows,
    .perform = perform,
    .due = due,
    .advance = quit,
};
