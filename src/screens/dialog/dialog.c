#include "screens/dialog/dialog.h"

#include "ui/kit/page.h"

enum { DIALOG_WIDTH = 560, FAREWELL_MS = 2500 };

void dialog_ask(app *self, const question *asked)
{
    *(question *)app_open(self, &dialog_screen) = *asked;
}

void dialog_tell(app *self, phrase_id title, sentence message)
{
    dialog_ask(self, &(question){words_whole(title), .body = {{message}, 1}});
}

void dialog_say_farewell(app *self, const char *reason)
{
    dialog_tell(self, SAY_CANNOT_GO_ON, words_plain(reason));
    ((question *)app_state_of(self, &dialog_screen))->quit_at = app_view(self)->now + FAREWELL_MS;
}

static instant due(const void *state, const view *shown)
{
    const question *asked = state;
    (void)shown;
    return asked->quit_at != 0 ? asked->quit_at : NEVER;
}

static void quit(void *state, app *self)
{
    (void)state;
    app_perform(self, action_of(ACTION_QUIT));
}

static bool perform(void *state, app *self, action wanted)
{
    const question *asked = state;
    if (wanted.kind == DIALOG_CONFIRM) {
        app_close(self);
        const action then = asked->then;
        asked->confirmed(self);
        app_perform(self, then);
    } else if (wanted.kind == ACTION_BACK && asked->quit_at != 0) {
        quit(state, self);
    }
    return wanted.kind == DIALOG_CONFIRM;
}

/* Enter dismisses a message, but never answers a question unasked. */
static bool allows(const void *state, const view *shown, action wanted)
{
    (void)shown;
    return wanted.kind != ACTION_PRESS_LIT || ((const question *)state)->confirmed == NULL;
}

static void draw_body(canvas *surface, column *flow, const void *context)
{
    const question *asked = context;
    page_heading(surface, flow, asked->title.text);
    for (size_t line = 0; line < asked->body.count; line++) {
        page_body(surface, flow, asked->body.lines[line].text);
    }
}

static void draw_buttons(canvas *surface, column *flow, const void *context)
{
    const question *asked = context;
    const bool tells = asked->confirmed == NULL;
    const button buttons[] = {
        {words(tells ? SAY_OK : SAY_CANCEL), action_with(ACTION_BACK, 1), .lit = tells},
        {words(asked->yes), action_of(DIALOG_CONFIRM), .lit = asked->yes_is_safe}};
    column_skip(surface, flow, SIZE_GAP);
    widget_buttons(surface, flow, buttons, tells ? 1 : 2);
}

static void draw(const void *state, canvas *surface, rect area)
{
    page_sheet(surface, area, (sheet_plan){draw_body, draw_buttons, state, .width = DIALOG_WIDTH});
}

static const key_binding keys[] = {{KEY_ENTER, PLAIN, .action.kind = ACTION_PRESS_LIT}, {0}};

const screen dialog_screen = {
    .state_size = sizeof(question),
    .is_overlay = true,
    .keys = keys,
    .draw = draw,
    .allows = allows,
    .perform = perform,
    .due = due,
    .advance = quit,
};
