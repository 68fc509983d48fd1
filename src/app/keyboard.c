/* Keys: shortcuts, the cursor on the board, typed moves, and the focus among the controls. */
#include "app/state.h"

#include "ui/spoken.h"

enum { LINE_STEP = 48 /* logical pixels */ };

typedef enum reach {
    ANYWHERE,     /* even while a dialog waits */
    ANY_SCREEN,   /* and the screen stays */
    ON_THE_BOARD, /* and the board comes back into sight */
} reach;

typedef struct shortcut {
    int32_t code;
    bool control;
    bool shift; /* required if set, and otherwise ignored: the first match wins */
    reach reach;
    action action;
} shortcut;

static const shortcut shortcuts[] = {
    {'n', true, false, ON_THE_BOARD, {.kind = ACTION_NEW_GAME}},
    {'h', true, false, ON_THE_BOARD, {.kind = ACTION_HINT}},
    {'?', false, false, ON_THE_BOARD, {.kind = ACTION_HINT}},
    {'z', true, true, ON_THE_BOARD, {.kind = ACTION_REDO}},
    {'z', true, false, ON_THE_BOARD, {.kind = ACTION_UNDO}},
    {'y', true, false, ON_THE_BOARD, {.kind = ACTION_REDO}},
    {'r', true, false, ON_THE_BOARD, {.kind = ACTION_REVIEW}},
    {'l', true, false, ANY_SCREEN, {.kind = ACTION_OPEN, .value = SCREEN_LEARN}},
    {'1', true, false, ANY_SCREEN, {.kind = ACTION_CHOOSE_GAME, .value = NF_CLASSIC}},
    {'2', true, false, ANY_SCREEN, {.kind = ACTION_CHOOSE_GAME, .value = NF_ULTIMATE}},
    {'c', true, false, ANY_SCREEN, {.kind = ACTION_COPY_GAME}},
    {'v', true, false, ANY_SCREEN, {.kind = ACTION_PASTE}},
    {',', true, false, ANY_SCREEN, {.kind = ACTION_OPEN, .value = SCREEN_SETTINGS}},
    {KEY_F1, false, false, ANY_SCREEN, {.kind = ACTION_OPEN, .value = SCREEN_HELP}},
    {'s', false, false, ANYWHERE, {.kind = ACTION_READ_SMALL_BOARD}},
    {'l', false, false, ANYWHERE, {.kind = ACTION_READ_LARGE_BOARD}},
    {'r', false, false, ANYWHERE, {.kind = ACTION_READ_SCREEN}},
    {KEY_F2, false, false, ANYWHERE, {.kind = ACTION_SWITCH_SPEECH}},
    {KEY_F11, false, false, ANYWHERE, {.kind = ACTION_FULL_SCREEN}},
    {KEY_ESCAPE, false, false, ANYWHERE, {.kind = ACTION_BACK}},
    {'q', true, false, ANYWHERE, {.kind = ACTION_QUIT}},
};

static bool use_shortcut(app *self, key_press key)
{
    for (size_t index = 0; index < COUNT_OF(shortcuts); index++) {
        const shortcut *entry = &shortcuts[index];
        if (entry->code != key.code || entry->control != key.control ||
            (entry->shift && !key.shift)) {
            continue;
        }
        const bool repeats = entry->action.kind == ACTION_UNDO || entry->action.kind == ACTION_REDO;
        if ((repeats || !key.repeated) &&
            (entry->reach == ANYWHERE || self->view.dialog == DIALOG_NONE)) {
            if (entry->reach == ON_THE_BOARD && !app_layout(self)->has_board) {
                actions_perform(self, action_with(ACTION_OPEN, SCREEN_GAME));
            }
            actions_perform(self, entry->action);
        }
        return true;
    }
    return false;
}

void keyboard_keep_in_sight(app *self, action wanted)
{
    const control *item = frame_control_for(app_layout(self), wanted);
    const rect list = self->frame.scroll_area;
    if (item != NULL && item->scrolls) {
        /* The first control of a list brings the words above it along. */
        const bool first = item == self->frame.controls || !item[-1].scrolls;
        const int32_t below = rect_bottom(item->area) - rect_bottom(list);
        const int32_t above = first ? -*app_scroll(self) : item->area.y - list.y;
        app_scroll_to(self, *app_scroll(self) + larger(smaller(above, 0), below));
    }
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
            self->view.marks.cursor = NF_NO_MOVE;
            app_touch(self);
            keyboard_keep_in_sight(self, item->action);
            return;
        }
    }
}

/* On the hint if there is one, and otherwise in the middle of where the next move may go. */
void keyboard_place_cursor(app *self)
{
    static const uint8_t middle_first[] = {4, 0, 1, 2, 3, 5, 6, 7, 8};
    const nf_position position = view_position(&self->view);
    board_marks *marks = &self->view.marks;
    if (self->player.kind == NF_CLASSIC && marks->cursor < 9 && nf_position_playable(&position)) {
        return;
    }
    marks->cursor = marks->hint;
    for (size_t index = 0; index < NF_MAX_MOVES && marks->cursor == NF_NO_MOVE; index++) {
        const nf_move square = nf_move_at(middle_first[index / 9], middle_first[index % 9]);
        if (nf_position_check(&position, square) == NF_OK) {
            marks->cursor = square;
        }
    }
}

static void move_cursor(app *self, int32_t across, int32_t down)
{
    board_marks *marks = &self->view.marks;
    if (marks->cursor == NF_NO_MOVE) {
        keyboard_place_cursor(self);
        /* A finished board has no legal square, but can still be explored. */
        marks->cursor = marks->cursor == NF_NO_MOVE ? 0 : marks->cursor;
    }
    const nf_move next =
        nf_move_from_grid(self->player.kind, nf_move_column(marks->cursor) + (uint32_t)across,
                          nf_move_row(marks->cursor) + (uint32_t)down);
    marks->cursor = next == NF_NO_MOVE ? marks->cursor : next;
    const sentence square = spoken_square(&self->view, marks->cursor);
    app_announce(self, square.text);
    self->view.focused = NO_ACTION;
    moves_set_zoom(self, false);
    app_touch(self);
}

static void type_move(app *self, char typed, char column)
{
    if (typed >= 'a' && typed <= 'z') {
        self->typed_column = typed;
    } else if (column != '\0' && typed >= '0' && typed <= '9') {
        const char name[] = {column, typed, '\0'};
        nf_move move;
        /* Without a cursor, a space between two typed moves cannot play a third. */
        self->view.marks.cursor = NF_NO_MOVE;
        if (nf_move_read(self->player.kind, name, &move) == NF_OK) {
            actions_perform(self, action_with(ACTION_PLAY, move));
        } else {
            app_notice(self, WORDS(SAY_REFUSED_NO_SQUARE, name));
        }
    }
}

static bool is_watching(const view *shown)
{
    return shown->screen == SCREEN_GAME && shown->player->opponent == OPPONENT_WATCH;
}

static void activate(app *self)
{
    const view *shown = &self->view;
    const frame *picture = app_layout(self);
    if (frame_control_for(picture, shown->focused) != NULL) {
        actions_perform(self, shown->focused);
    } else if (shown->dialog == DIALOG_MESSAGE) {
        actions_perform(self, action_of(ACTION_BACK));
    } else if (!picture->has_board) {
        move_focus(self, 1);
    } else if (is_watching(shown)) {
        actions_perform(self, action_of(ACTION_PAUSE));
    } else if (view_is_studying(shown) && !view_awaits_person(shown)) {
        actions_perform(self, picture->next_action);
    } else if (shown->marks.cursor == NF_NO_MOVE) {
        move_cursor(self, 0, 0);
    } else {
        actions_perform(self, action_with(ACTION_PLAY, shown->marks.cursor));
    }
}

static void use_arrow(app *self, int32_t across, int32_t down)
{
    const bool browsing = self->view.screen == SCREEN_REVIEW && !view_awaits_person(&self->view);
    if (!app_layout(self)->has_board) {
        if (across != 0) {
            move_focus(self, across);
        }
        app_scroll_to(self, *app_scroll(self) + down * scaled(LINE_STEP, self->view.density));
    } else if (!is_watching(&self->view) && !browsing) {
        move_cursor(self, across, down);
    } else if (across != 0) {
        actions_perform(self, action_of(across < 0 ? ACTION_UNDO : ACTION_REDO));
    } else if (browsing) {
        actions_perform(self, action_with(ACTION_NEXT_FAULT, down));
    }
}

void keyboard_handle(app *self, key_press key)
{
    const char column = self->typed_column;
    self->typed_column = '\0';
    if (use_shortcut(self, key) || key.control) {
        return;
    }
    const frame *picture = app_layout(self);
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
        app_scroll_to(self, *app_scroll(self) + (key.code == KEY_PAGE_UP ? -page : page));
        break;
    case KEY_HOME:
    case KEY_END:
        app_scroll_to(self, key.code == KEY_HOME ? 0 : picture->scroll_limit);
        break;
    case KEY_TAB:
        move_focus(self, key.shift ? -1 : 1);
        break;
    case KEY_ENTER:
    case ' ':
        if (!key.repeated) {
            activate(self);
        }
        break;
    default:
        if (picture->has_board && key.code < KEY_LEFT) {
            type_move(self, (char)key.code, column);
        }
    }
}
