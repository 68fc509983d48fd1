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

typedef struct layer {
    const shell *around;
    const screen_instance *inside;
    const view *shown;
} layer;

static bool layer_allows(const void *context, action wanted)
{
    const layer *drawn = context;
    const screen_instance *inside = drawn->inside;
    return wanted.kind != ACTION_NONE &&
           (inside->screen->allows == NULL ||
            inside->screen->allows(inside->state, drawn->shown, wanted));
}

bool app_allows(const app *self, action wanted)
{
    return layer_allows(&(layer){self->shell, top_instance(self), &self->view}, wanted);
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

static sentence layer_key_for(const void *context, action wanted)
{
    const layer *drawn = context;
    const key_binding *const lists[] = {drawn->inside->screen->keys, app_own_keys,
                                        drawn->around->keys};
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        for (const key_binding *entry = lists[list]; entry != NULL && entry->code != 0; entry++) {
            if (action_equal(entry->action, wanted) && entry->held != CONTROL_SHIFT) {
                return name_of_key(entry);
            }
        }
    }
    return words_plain("");
}

sentence app_key_for(const app *self, action wanted)
{
    return layer_key_for(&(layer){self->shell, top_instance(self), &self->view}, wanted);
}

static void build(app *self)
{
    const screen_instance *top = top_instance(self);
    view shown = self->view;
    layer drawn = {self->shell, top, &shown};
    if (top->screen->is_overlay) {
        drawn.inside = self->stack[self->depth - 2];
        shown.scroll = drawn.inside->scroll;
        shown.marks = drawn.inside->marks;
        shown.hovered = shown.focused = NO_ACTION;
    }
    canvas surface = canvas_begin(&self->frame, &shown, self->host.ruler);
    const rect window = surface.clip;
    surface.allows = layer_allows;
    surface.key_for = layer_key_for;
    surface.context = &drawn;
    stage_choose_scale(&surface, window);
    canvas_fill(&surface, window, surface.theme->table);
    const rect area =
        is_bare(drawn.inside) ? window : self->shell->draw(&surface, window, app_place(self));
    drawn.inside->screen->draw(drawn.inside->state, &surface, area);
    if (drawn.inside != top) {
        drawn.inside = top;
        shown = self->view;
        canvas_cover(&surface);
        top->screen->draw(top->state, &surface, window);
    }
    control_draw_tooltip(&surface);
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
