/* Keys: shortcuts, the cursor on the board, typed moves, and the focus among the controls. */
#include "app/state.h"

#include "ui/board/spoken.h"

enum { LINE_STEP = 48 /* logical pixels */ };

static bool is_browsing(const app *self)
{
    const board_scene scene = app_board(self);
    return !scene.awaits_person || (scene.steps && self->view.marks.cursor == NF_NO_MOVE);
}

static bool use_binding(app *self, const key_binding *entry, key_press key)
{
    for (; entry != NULL && entry->code != 0; entry++) {
        if (entry->code != key.code || (entry->held != PLAIN) != key.control ||
            (entry->held == CONTROL_SHIFT && !key.shift) ||
            (entry->while_browsing && !is_browsing(self))) {
            continue;
        }
        const bool steps = entry->action.kind == ACTION_UNDO || entry->action.kind == ACTION_REDO;
        if (steps || !key.repeated) {
            app_perform(self, entry->action);
        }
        return true;
    }
    return false;
}

static void move_focus(app *self, int32_t step)
{
    const frame *picture = app_layout(self);
    const int32_t count = (int32_t)picture->control_count;
    const control *focused = frame_control_for(picture, self->view.focused);
    int32_t index = focused != NULL ? (int32_t)(focused - picture->controls) : step > 0 ? -1 : 0;
    for (int32_t tried = 0; tried < count; tried++) {
        index = (index + step + count) % count;
        const control *item = &picture->controls[index];
        if (item->enabled) {
            self->view.focused = item->action;
            if (item->role == ROLE_TEXT_FIELD) {
                typing_begin(self, item->action);
            }
            self->view.marks.cursor = NF_NO_MOVE;
            app_request_redraw(self);
            app_keep_in_sight(self, item->action);
            return;
        }
    }
}

static void move_cursor(app *self, int32_t across, int32_t down)
{
    board_marks *marks = &self->view.marks;
    if (marks->cursor == NF_NO_MOVE) {
        board_place_cursor(self);
        /* A finished board has no legal square, but can still be explored. */
        marks->cursor = marks->cursor == NF_NO_MOVE ? 0 : marks->cursor;
    }
    const nf_move next = nf_move_from_grid(app_layout(self)->board.kind,
                                           nf_move_column(marks->cursor) + (uint32_t)across,
                                           nf_move_row(marks->cursor) + (uint32_t)down);
    marks->cursor = next == NF_NO_MOVE ? marks->cursor : next;
    const board_scene scene = app_board(self);
    const sentence square = spoken_square(&scene, marks->cursor);
    app_announce(self, square.text);
    self->view.focused = NO_ACTION;
    board_zoom_out(self);
    app_request_redraw(self);
}

static void type_move(app *self, char typed, char letter)
{
    if (typed >= 'a' && typed <= 'z') {
        self->typed_column = typed;
    } else if (letter != '\0' && typed >= '0' && typed <= '9') {
        const char name[] = {letter, typed, '\0'};
        nf_move move;
        /* Without a cursor, a space between two typed moves cannot play a third. */
        self->view.marks.cursor = NF_NO_MOVE;
        if (nf_move_read(app_layout(self)->board.kind, name, &move) == NF_OK) {
            app_perform(self, action_with(ACTION_PLAY, move));
        } else {
            app_refuse(self, WORDS(SAY_REFUSED_NO_SQUARE, name));
        }
    }
}

static void activate(app *self)
{
    if (!app_layout(self)->has_board) {
        move_focus(self, 1);
    } else if (self->view.marks.cursor == NF_NO_MOVE) {
        move_cursor(self, 0, 0);
    } else {
        app_perform(self, action_with(ACTION_PLAY, self->view.marks.cursor));
    }
}

static void use_arrow(app *self, int32_t across, int32_t down)
{
    if (app_layout(self)->has_board) {
        move_cursor(self, across, down);
    } else if (across != 0) {
        move_focus(self, across);
    } else {
        app_scroll_to(self, self->view.scroll + down * scaled(LINE_STEP, self->view.density));
    }
}

void keyboard_handle(app *self, key_press key)
{
    if (typing_is_on(self) && typing_take_key(self, key)) {
        return;
    }
    if (typing_is_on(self) && key.code == KEY_ENTER) {
        key.code = KEY_TAB;
    }
    const char letter = self->typed_column;
    self->typed_column = '\0';
    const frame *picture = app_layout(self);
    const screen *top = app_top(self);
    key.code = key.code == ' ' ? KEY_ENTER : key.code;
    if (key.code == KEY_ENTER && !key.control &&
        frame_control_for(picture, self->view.focused) != NULL) {
        app_perform(self, key.repeated ? NO_ACTION : self->view.focused);
        return;
    }
    if (use_binding(self, top->keys, key) || use_binding(self, app_own_keys, key) ||
        (!top->is_overlay && use_binding(self, self->shell->keys, key)) || key.control) {
        return;
    }
    const int32_t page = picture->scroll_area.height * 7 / 8;
    switch (key.code) {
    case KEY_LEFT:
    case KEY_RIGHT:
        use_arrow(self, key.code == KEY_LEFT ? -1 : 1, 0);
        break;
    case KEY_UP:
    case KEY_DOWN:
        use_arrow(self, 0, key.code == KEY_UP ? -1 : 1);
        break;
    case KEY_PAGE_UP:
    case KEY_PAGE_DOWN:
        app_scroll_to(self, self->view.scroll + (key.code == KEY_PAGE_UP ? -page : page));
        break;
    case KEY_HOME:
    case KEY_END:
        app_scroll_to(self, key.code == KEY_HOME ? 0 : picture->scroll_limit);
        break;
    case KEY_TAB:
        move_focus(self, key.shift ? -1 : 1);
        break;
    case KEY_ENTER:
        if (!key.repeated) {
            activate(self);
        }
        break;
    default:
        if (picture->has_board && key.code < KEY_LEFT) {
            type_move(self, (char)key.code, letter);
        }
    }
}
