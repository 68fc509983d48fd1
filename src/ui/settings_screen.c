/* Settings, and the ways in and out for records and games. */
#include "ui/names.h"
#include "ui/screens.h"
#include "ui/widgets.h"

enum { TWO_COLUMNS_FROM = 700 };

/* A label on the left. Returns the room for its control. */
static rect labelled_row(canvas *surface, column *flow, const char *label, int32_t control_units)
{
    const rect row = column_take(flow, canvas_size(surface, SIZE_FIELD));
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    const int32_t width = canvas_size(surface, control_units);
    text_line(surface, (rect){row.x, row.y, row.width - width - gap, row.height},
              text_styled(surface, FACE_REGULAR, TEXT_BODY, INK_TEXT), label);
    flow->y += gap;
    return (rect){rect_right(row) - width, row.y, width, row.height};
}

static void setting_rows(canvas *surface, column *flow, setting_id first, setting_id last,
                         int32_t control_units)
{
    for (setting_id setting = first; setting <= last; setting++) {
        widget_setting(
            surface, labelled_row(surface, flow, name_of_setting(setting), control_units), setting);
    }
    flow->y += canvas_size(surface, 16);
}

static void draw_preferences(canvas *surface, column *flow)
{
    widget_heading(surface, flow, words(SAY_AGAINST_THE_COMPUTER));
    setting_rows(surface, flow, SETTING_COLOUR, SETTING_FIRST_MOVE, 256);
    widget_heading(surface, flow, words(SAY_BOARD_AND_SOUND));
    setting_rows(surface, flow, SETTING_MARKS, SETTING_REDUCED_MOTION, 150);
    widget_heading(surface, flow, words(SAY_SCORES));
    const sentence scores = WORDS(SAY_RECORD_OF, name_of_game(surface->view->player->kind));
    widget_button(surface, labelled_row(surface, flow, scores.text, 150),
                  (button){SAY_RESET_SCORES, action_of(ACTION_ASK_RESET), false});
}

static void draw_transfers(canvas *surface, column *flow)
{
    const button code_out[] = {{SAY_COPY_CODE, action_of(ACTION_COPY_CODE), false},
                               {SAY_SAVE_CODE, action_of(ACTION_SAVE_CODE), false}};
    const button code_in = {SAY_PASTE_CODE, action_with(ACTION_PASTE, 1), false};
    const button game_text[] = {{SAY_COPY_GAME, action_of(ACTION_COPY_GAME), false},
                                {SAY_PASTE_GAME, action_of(ACTION_PASTE), false}};
    widget_heading(surface, flow, words(SAY_TRANSFER_CODE));
    widget_body(surface, flow, words(SAY_ABOUT_THE_CODE));
    widget_buttons(surface, flow, code_out, COUNT_OF(code_out));
    widget_buttons(surface, flow, &code_in, 1);
    flow->y += canvas_size(surface, 16);
    widget_heading(surface, flow, words(SAY_GAMES_AS_TEXT));
    widget_body(surface, flow, words(SAY_ABOUT_GAME_TEXT));
    widget_buttons(surface, flow, game_text, COUNT_OF(game_text));
}

void settings_screen_draw(canvas *surface, rect area)
{
    const view *shown = surface->view;
    rect room = widget_page(surface, area, words(SAY_SETTINGS));
    if (shown->notice.text[0] != '\0') {
        /* Under the list, so that it is seen however far that has scrolled. */
        const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_BODY, INK_NOTICE);
        const int32_t gap = canvas_size(surface, SIZE_GAP);
        room.height -=
            text_paragraph_height(surface, room.width, style.font, shown->notice.text) + gap;
        column below = {room.x, rect_bottom(room) + gap, room.width};
        text_paragraph(surface, &below, style, shown->notice.text);
    }
    column left = canvas_begin_scroll(surface, room, shown->scroll);
    column right = left;
    const bool wide = room.width >= canvas_size(surface, TWO_COLUMNS_FROM);
    if (wide) {
        const int32_t gap = canvas_size(surface, 40);
        left.width = (room.width - gap) * 53 / 100;
        right.x += left.width + gap;
        right.width -= left.width + gap;
    }
    draw_preferences(surface, &left);
    if (!wide) {
        right.y = left.y + canvas_size(surface, 16);
    }
    draw_transfers(surface, &right);
    canvas_end_scroll(surface, larger(left.y, right.y) - canvas_size(surface, SIZE_GAP),
                      shown->scroll);
}
