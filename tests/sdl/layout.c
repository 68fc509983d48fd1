/* Every screen, laid out with the real fonts. */
#include "app/tour.h"
#include "sdl/draw/fonts.h"

static const point sizes[] = {{640, 480}, {1180, 780}, {1366, 768}, {800, 1200}, {480, 800}};

static bool enlarged;

/* A dialog dims all that was drawn before it. */
static size_t first_live_command(const frame *picture)
{
    size_t first = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        first = command->kind == DRAW_FILL && command->area.x == 0 && command->ink.alpha < 255
                    ? index
                    : first;
    }
    return first;
}

static rect seen_part(const draw_command *command)
{
    return rect_overlap(command->area, command->clip);
}

/* In pixels. What is written on a board keeps the board's scale, and so does a banner at need. */
static int32_t smallest_readable(const frame *picture, size_t index)
{
    for (size_t earlier = 1; earlier < index; earlier++) {
        const draw_command *ground = &picture->commands[earlier];
        if ((ground->kind == DRAW_FILL ? ground->ink.alpha == 255
                                       : ground->sprite.kind == SPRITE_WOOD) &&
            rect_holds(ground->area, rect_centre(picture->commands[index].area))) {
            return 8;
        }
    }
    return enlarged ? 17 : 10;
}

static void check_word(const frame *picture, size_t index, const char *where)
{
    const draw_command *word = &picture->commands[index];
    if (seen_part(word).width != word->area.width ||
        word->font.size < smallest_readable(picture, index)) {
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
    /* Off the board and the list, which have their own use for the wheel, and off any tooltip. */
    table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = -1000});
    if (table_player(desk)->window.full_screen) {
        table_settle(desk); /* so that the controls have gone again */
    }
    const view *shown = table_view(desk);
    const int32_t *scroll = &shown->scroll;
    check_frame(table_frame(desk), where);
    while (*scroll < table_frame(desk)->scroll_limit) {
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = 3});
        check_frame(table_frame(desk), where);
    }
    check_the_end_is_reached(table_frame(desk), where);
}

static void check_at_each_size(table *desk, const char *name)
{
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        char where[96];
        snprintf(where, sizeof where, "%s at %dx%d%s", name, sizes[size].x, sizes[size].y,
                 enlarged ? ", enlarged" : "");
        table_resize(desk, sizes[size].x, sizes[size].y, 1);
        check_screen(desk, where);
    }
}

TEST_EACH(nothing_overlaps_and_every_word_can_be_reached_in_each_language_and_size,
          4 * tour_length())
{
    fonts *library = fonts_open();
    table *desk = table_open(1);
    enlarged = _i / 2 % 2;
    desk->ruler = fonts_ruler(library);
    desk->saved.settings[SETTING_LANGUAGE] = _i % 2 ? CHOSEN_SPANISH : CHOSEN_ENGLISH;
    desk->saved.settings[SETTING_TEXT_SIZE] = enlarged ? TEXT_AT_200 : TEXT_AT_100;
    table_restart(desk);
    check_at_each_size(desk, tour_go_to(desk, _i / 4));
    table_close(desk);
    fonts_close(library);
}
