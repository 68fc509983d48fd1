/* The frame, laid out afresh from the state whenever that has changed. */
#include "app/state.h"

#include "ui/panel/stage.h"

const key_binding app_own_keys[] = {
    {'s', PLAIN, .action.kind = ACTION_READ_SMALL_BOARD},
    {'l', PLAIN, .action.kind = ACTION_READ_LARGE_BOARD},
    {'r', PLAIN, .action.kind = ACTION_READ_SCREEN},
    {KEY_F2, PLAIN, .action = {ACTION_SWITCH, 0, SETTING_SPEECH}},
    {KEY_F11, PLAIN, .action.kind = ACTION_FULL_SCREEN},
    {KEY_ESCAPE, PLAIN, .action.kind = ACTION_BACK},
    {'q', CONTROL, .action.kind = ACTION_QUIT},
    {0},
};

bool app_allows(const app *self, action wanted)
{
    const screen_instance *top = top_instance(self);
    return wanted.kind != ACTION_NONE &&
           (top->screen->allows == NULL || top->screen->allows(top->state, &self->view, wanted));
}

static sentence name_of_key(const key_binding *entry)
{
    static const phrase_id names[] = {
        SAY_KEY_NAME_LEFT,    SAY_KEY_NAME_RIGHT,     SAY_KEY_NAME_UP,        SAY_KEY_NAME_DOWN,
        SAY_KEY_NAME_PAGE_UP, SAY_KEY_NAME_PAGE_DOWN, SAY_KEY_NAME_HOME,      SAY_KEY_NAME_END,
        SAY_KEY_NAME_ENTER,   SAY_KEY_NAME_TAB,       SAY_KEY_NAME_ESCAPE,    SAY_KEY_NAME_F1,
        SAY_KEY_NAME_F2,      SAY_KEY_NAME_F11,       SAY_KEY_NAME_BACKSPACE, SAY_KEY_NAME_DELETE,
    };
    _Static_assert(COUNT_OF(names) == KEY_CODES_END - KEY_LEFT, "every key has a name, in order");
    const int32_t code = entry->code;
    const char character[] = {(char)(code >= 'a' && code <= 'z' ? code - 'a' + 'A' : code), '\0'};
    const char *name = code >= KEY_LEFT ? words(names[code - KEY_LEFT]) : character;
    return entry->held == PLAIN ? words_plain(name) : WORDS(SAY_KEY_WITH_CONTROL, name);
}

sentence app_key_for(const app *self, action wanted)
{
    const key_binding *const lists[] = {app_top(self)->keys, app_own_keys, self->shell->keys};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const key_binding *entry = lists[list]; entry != NULL && entry->code != 0; entry++) {
            if (action_equal(entry->action, wanted) && entry->held != CONTROL_SHIFT) {
                return name_of_key(entry);
            }
        }
    }
    return words_plain("");
}

static void build(app *self)
{
    const screen_instance *top = top_instance(self);
    const screen_instance *visible = visible_instance(self);
    view shown = self->view;
    if (visible != top) {
        shown.scroll = visible->scroll;
        shown.marks = visible->marks;
        shown.hovered = shown.focused = NO_ACTION;
    }
    canvas surface = canvas_begin(&self->frame, &shown, self->host.ruler);
    const rect window = surface.clip;
    surface.allows = visible->screen->allows;
    surface.state = visible->state;
    stage_choose_scale(&surface, window);
    canvas_fill(&surface, window, surface.theme->table);
    const rect area =
        is_bare(visible) ? window : self->shell->draw(&surface, window, app_place(self));
    visible->screen->draw(visible->state, &surface, area);
    if (visible != top) {
        shown = self->view;
        surface.allows = top->screen->allows;
        surface.state = top->state;
        canvas_cover(&surface);
        top->screen->draw(top->state, &surface, window);
    }
    const action pointed = shown.hovered.kind != ACTION_NONE ? shown.hovered : shown.focused;
    control_draw_tooltip(&surface, pointed, app_key_for(self, pointed));
}

const frame *app_layout(app *self)
{
    if (self->needs_layout) {
        build(self);
        if (self->view.scroll > self->frame.scroll_limit) {
            self->view.scroll = self->frame.scroll_limit;
            build(self);
        }
        self->needs_layout = false;
    }
    return &self->frame;
}

void app_scroll_to(app *self, int32_t offset)
{
    offset = clamp(offset, 0, app_layout(self)->scroll_limit);
    if (offset != self->view.scroll) {
        self->view.scroll = offset;
        app_request_redraw(self);
    }
}

void app_keep_in_sight(app *self, action wanted)
{
    const control *item = frame_control_for(app_layout(self), wanted);
    const rect list = self->frame.scroll_area;
    if (item != NULL && item->scrolls) {
        /* The first control of a list brings the words above it along. */
        const bool first = item == self->frame.controls || !item[-1].scrolls;
        const int32_t below = rect_bottom(item->area) - rect_bottom(list);
        const int32_t above = first ? -self->view.scroll : item->area.y - list.y;
        app_scroll_to(self, self->view.scroll + larger(smaller(above, 0), below));
    }
}
