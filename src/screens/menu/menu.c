#include "screens/menu/menu.h"

#include "ui/kit/page.h"

#include <assert.h>

enum { MOST_ITEMS = 12, MENU_WIDTH = 300, ITEM_HEIGHT = 39 };

typedef struct menu_item {
    button button;
    bool enabled;
    sentence key;
} menu_item;

typedef struct menu {
    menu_item items[MOST_ITEMS];
    size_t count;
} menu;

void menu_open(app *self, const button items[], size_t count)
{
    menu *offered = app_state_of(self, &menu_screen);
    assert(count <= MOST_ITEMS);
    offered->count = count;
    for (size_t index = 0; index < count; index++) {
        const action wanted = items[index].action;
        offered->items[index] =
            (menu_item){items[index], app_allows(self, wanted), app_key_for(self, wanted)};
    }
    app_open(self, &menu_screen);
}

static const menu_item *item_for(const menu *offered, action wanted)
{
    for (size_t index = 0; index < offered->count; index++) {
        if (action_equal(offered->items[index].button.action, wanted)) {
            return &offered->items[index];
        }
    }
    return NULL;
}

static bool allows(const void *state, const view *shown, action wanted)
{
    const menu_item *item = item_for(state, wanted);
    (void)shown;
    return item == NULL || item->enabled;
}

static bool perform(void *state, app *self, action wanted)
{
    if (item_for(state, wanted) == NULL) {
        return false;
    }
    app_close(self);
    app_perform(self, wanted);
    return true;
}

static void draw_items(canvas *surface, column *flow, const void *context)
{
    const menu *offered = context;
    canvas_narrate(surface, words(SAY_MORE));
    for (const menu_item *item = offered->items; item < offered->items + offered->count; item++) {
        rect row = column_take(flow, canvas_size(surface, ITEM_HEIGHT));
        const text_style key = text_caption(surface);
        text_style label = text_body(surface);
        label.ink = item->enabled ? label.ink : surface->theme->dimmed;
        control_glow(surface, row,
                     control_add_button(surface, row, item->button.label, item->button.action));
        canvas_icon(surface, rect_centre(rect_cut_left(&row, row.height)),
                    canvas_size(surface, SIZE_ICON - 2), item->button.icon, label.ink);
        rect_cut_right(&row, canvas_size(surface, 8));
        text_right(surface, rect_cut_right(&row, text_width(surface, key.font, item->key.text)),
                   key, item->key.text);
        text_line(surface, row, label, item->button.label);
    }
}

static void draw(const void *state, canvas *surface, rect area)
{
    page_sheet(surface, area, (sheet_plan){draw_items, NULL, state, MENU_WIDTH, .is_menu = true});
}

const screen menu_screen = {
    .state_size = sizeof(menu),
    .is_overlay = true,
    .draw = draw,
    .allows = allows,
    .perform = perform,
};
