/* The frame, laid out afresh from the state whenever that has changed. */
#include "app/state.h"

#include "ui/board/stage.h"

typedef struct layer {
    const shell *around;
    const room *inside;
    const view *shown;
} layer;

static bool layer_allows(const void *context, action wanted)
{
    const layer *drawn = context;
    const room *inside = drawn->inside;
    return wanted.kind != ACTION_NONE && drawn->around->allows(drawn->shown, wanted) &&
           (inside->screen->allows == NULL ||
            inside->screen->allows(inside->state, drawn->shown, wanted));
}

bool app_allows(const app *self, action wanted)
{
    return layer_allows(&(layer){self->shell, top_room(self), &self->view}, wanted);
}

static void build(app *self)
{
    const room *top = top_room(self);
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
    surface.context = &drawn;
    stage_choose_scale(&surface, window);
    canvas_fill(&surface, window, surface.theme->table);
    const rect area = self->shell->draw(&surface, window);
    drawn.inside->screen->draw(drawn.inside->state, &surface, area);
    if (drawn.inside != top) {
        drawn.inside = top;
        shown = self->view;
        canvas_cover(&surface);
        top->screen->draw(top->state, &surface, window);
    }
}

const frame *app_layout(app *self)
{
    if (self->frame_stale) {
        build(self);
        if (self->view.scroll > self->frame.scroll_limit) {
            self->view.scroll = self->frame.scroll_limit;
            build(self);
        }
        self->frame_stale = false;
    }
    return &self->frame;
}

void app_scroll_to(app *self, int32_t offset)
{
    offset = clamp(offset, 0, app_layout(self)->scroll_limit);
    if (offset != self->view.scroll) {
        self->view.scroll = offset;
        app_touch(self);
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
