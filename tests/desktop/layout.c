/* Every screen, laid out with the real fonts. */
#include "app/tour.h"
#include "sdl/fonts.h"

enum { SMALLEST_READABLE = 9 };

static const point sizes[] = {{640, 480}, {1180, 780}, {1366, 768}, {800, 1200}, {480, 800}};

/* A dialog dims all that was drawn before it. */
static size_t first_live_command(const frame *picture)
{
    size_t first = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        first = command->kind == DRAW_FILL && command->ink.alpha < 255 ? index : first;
    }
    return first;
}

static rect seen_part(const draw_command *command)
{
    return rect_overlap(command->area, command->clip);
}

static void check_word(const frame *picture, size_t index, const char *where)
{
    const draw_command *word = &picture->commands[index];
    if (seen_part(word).width != word->area.width || word->font.size < SMALLEST_READABLE) {
        ck_abort_msg("%s: \"%s\" is cut or tiny (%d)", where, word->text, word->font.size);
    }
    for (size_t later = index + 1; later < picture->command_count; later++) {
        const draw_command *other = &picture->commands[later];
        const bool opaque = other->kind == DRAW_TEXT || other->sprite.kind == SPRITE_WOOD ||
                            (other->sprite.kind == SPRITE_BOX && other->sprite.box.line_width == 0);
        if (opaque && !rect_is_empty(rect_overlap(seen_part(word), seen_part(other)))) {
            ck_abort_msg("%s: \"%s\" lies under %s", where, word->text,
                         other->text != NULL ? other->text : "a shape");
        }
    }
}

static void check_frame(const frame *picture, const char *where)
{
    ck_assert(picture->command_count < MAX_COMMANDS && picture->control_count < MAX_CONTROLS);
    for (size_t index = first_live_command(picture); index < picture->command_count; index++) {
        if (picture->commands[index].kind == DRAW_TEXT) {
            check_word(picture, index, where);
        }
    }
    for (size_t index = 0; index < picture->control_count; index++) {
        const control *item = &picture->controls[index];
        bool clear = !picture->has_board ||
                     rect_is_empty(rect_overlap(item->visible, picture->board.window));
        for (size_t later = index + 1; later < picture->control_count; later++) {
            clear &= rect_is_empty(rect_overlap(item->visible, picture->controls[later].visible)) &&
                     !action_equal(item->action, picture->controls[later].action);
        }
        if (!clear || (!item->scrolls && item->visible.height != item->area.height)) {
            ck_abort_msg("%s: the control \"%s\" overlaps or is cut", where, item->label);
        }
    }
}

/* At the end of a list nothing may still reach below it. */
static void check_the_end_is_reached(const frame *picture, const char *where)
{
    for (size_t index = first_live_command(picture); index < picture->command_count; index++) {
        const draw_command *word = &picture->commands[index];
        if (word->kind == DRAW_TEXT && rect_bottom(word->area) > rect_bottom(word->clip)) {
            ck_abort_msg("%s: \"%s\" cannot be scrolled into sight", where, word->text);
        }
    }
    for (size_t index = 0; index < picture->control_count; index++) {
        const control *item = &picture->controls[index];
        if (rect_bottom(item->area) > rect_bottom(item->visible)) {
            ck_abort_msg("%s: \"%s\" cannot be scrolled into sight", where, item->label);
        }
    }
}

static void check_screen(table *desk, const char *where)
{
    table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = -1000});
    const view *shown = table_view(desk);
    const int32_t *scroll = shown->dialog == DIALOG_NONE ? &shown->scroll : &shown->dialog_scroll;
    check_frame(table_frame(desk), where);
    while (*scroll < table_frame(desk)->scroll_limit) {
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = 3});
        check_frame(table_frame(desk), where);
    }
    check_the_end_is_reached(table_frame(desk), where);
}

TEST_EACH(nothing_overlaps_and_what_does_not_fit_scrolls, tour_length())
{
    fonts *library = fonts_open();
    table *desk = table_open(1);
    desk->ruler = fonts_ruler(library);
    table_restart(desk);
    const char *name = tour_go_to(desk, _i);
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        char where[96];
        snprintf(where, sizeof where, "%s at %dx%d", name, sizes[size].x, sizes[size].y);
        table_resize(desk, sizes[size].x, sizes[size].y, 1);
        check_screen(desk, where);
    }
    table_close(desk);
    fonts_close(library);
}
