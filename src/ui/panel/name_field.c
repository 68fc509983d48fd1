#include "ui/panel/name_field.h"

#include "ui/board/piece.h"
#include "ui/kit/widgets.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static rect room_in(rect area)
{
    rect_cut_left(&area, area.height * 11 / 10);
    rect_cut_right(&area, area.height / 4);
    return area;
}

static int32_t width_of(text_ruler ruler, font type, const char *text, size_t length)
{
    return length == 0 ? 0 : ruler.measure(ruler.context, type, text, length);
}

/* A name is short, so one that is too wide is set smaller, and the field never scrolls. */
static font font_for(text_ruler ruler, rect area, const char *text)
{
    font type = {FACE_MEDIUM, area.height * TEXT_BODY / SIZE_FIELD};
    while (type.size > 1 && width_of(ruler, type, text, strlen(text)) > room_in(area).width) {
        type.size--;
    }
    return type;
}

size_t name_field_place_at(text_ruler ruler, rect area, const char *text, int32_t x)
{
    const font type = font_for(ruler, area, text);
    const int32_t wanted = x - room_in(area).x;
    size_t nearest = 0;
    for (size_t place = 1; place <= strlen(text); place++) {
        if ((text[place] & 0xc0) != 0x80 &&
            abs(width_of(ruler, type, text, place) - wanted) <
                abs(width_of(ruler, type, text, nearest) - wanted)) {
            nearest = place;
        }
    }
    return nearest;
}

static void draw_edit(canvas *surface, rect area, const text_edit *edit)
{
    /* What an input method is composing stands at the caret, underlined. */
    char text[2 * NF_NAME_SIZE];
    const size_t composed = strlen(edit->composing.text);
    (void)snprintf(text, sizeof text, "%.*s%s%s", (int)edit->caret, edit->text,
                   edit->composing.text, edit->text + edit->caret);
    const text_style style = {font_for(surface->ruler, area, text), .ink = surface->theme->text};
    const rect room = room_in(area);
    const size_t places[] = {composed > 0 ? edit->caret : edit->anchor, edit->caret + composed};
    const int32_t from = room.x + width_of(surface->ruler, style.font, text, places[0]);
    const int32_t to = room.x + width_of(surface->ruler, style.font, text, places[1]);
    const int32_t line = canvas_size(surface, 2);
    const rect span = {smaller(from, to), room.y + room.height / 5, abs(to - from),
                       room.height * 3 / 5};
    if (composed > 0) {
        canvas_fill(surface, (rect){span.x, rect_bottom(span), span.width, line}, style.ink);
    } else {
        canvas_fill(surface, span, ink_faded(surface->theme->focus, 0.3f));
    }
    text_line(surface, room, style, text);
    canvas_fill(surface, (rect){to, span.y, line, span.height}, surface->theme->focus);
}

void name_field_draw(canvas *surface, column *flow, name_role role, const char *caption)
{
    const view *shown = surface->view;
    const char *name = shown->player->names[role].text;
    const action edit = action_with(ACTION_EDIT_NAME, (int32_t)role);
    const char *label = *name != '\0' ? name : words(SAY_NAME_IS_OPTIONAL);
    widget_caption(surface, flow, caption);
    const rect area = column_take(flow, canvas_size(surface, SIZE_FIELD));
    control_ground(
        surface, area, surface->theme->card,
        control_add(surface, (control){edit, ROLE_TEXT_FIELD, label, caption, .area = area}));
    const int32_t size = area.height * 11 / 20;
    piece_draw(surface,
               rect_around((point){area.x + area.height * 3 / 5, rect_centre(area).y}, size, size),
               (piece){.colour = role == NAME_OF_WHITE ? WHITE : RED});
    if (action_equal(shown->focused, edit)) {
        draw_edit(surface, area, &shown->edit);
    } else {
        const text_style style = {font_for(surface->ruler, area, label),
                                  .ink = *name != '\0' ? surface->theme->text
                                                       : surface->theme->dimmed};
        text_line(surface, room_in(area), style, label);
    }
}
