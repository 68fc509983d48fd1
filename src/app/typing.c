/* Typing in the name field that has the focus. Each change goes to the session at once, so there is
 * nothing to confirm, and nothing to lose by closing the sheet. */
#include "app/state.h"

#include "ui/panel/name_field.h"

#include <stdio.h>

bool typing_is_on(const app *self)
{
    return self->view.focused.kind == ACTION_EDIT_NAME;
}

void typing_begin(app *self, action field)
{
    self->view.focused = field;
    self->view.edit = text_edit_of(&self->player.names[field.value]);
}

static size_t place_under_pointer(app *self)
{
    const control *field = frame_control_for(app_layout(self), self->view.focused);
    return field == NULL ? 0
                         : name_field_place_at(self->host.ruler, field->area, self->view.edit.text,
                                               self->pointer.spot.x);
}

void typing_press(app *self, action field)
{
    typing_begin(self, field);
    self->view.edit.anchor = self->view.edit.caret = place_under_pointer(self);
    app_request_redraw(self);
}

void typing_drag(app *self)
{
    self->view.edit.caret = place_under_pointer(self);
    app_request_redraw(self);
}

static void keep(app *self)
{
    const person_name name = name_from_text(self->view.edit.text);
    session_set_name(&self->session, (name_role)self->view.focused.value, &name);
    app_request_redraw(self);
}

void typing_insert(app *self, const char *text, size_t length)
{
    if (typing_is_on(self) && length > 0) {
        text_edit_insert(&self->view.edit, text, length);
        keep(self);
    }
}

void typing_compose(app *self, const char *text)
{
    self->view.edit.composing = name_from_text(text);
    app_request_redraw(self);
}

static void copy_selection(const app *self)
{
    const text_edit *edit = &self->view.edit;
    char selected[NF_NAME_SIZE];
    (void)snprintf(selected, sizeof selected, "%.*s",
                   (int)(text_edit_last(edit) - text_edit_first(edit)),
                   edit->text + text_edit_first(edit));
    if (selected[0] != '\0') {
        self->host.copy(self->host.context, selected);
    }
}

static bool use_shortcut(app *self, int32_t letter)
{
    text_edit *edit = &self->view.edit;
    if (letter == 'a') {
        text_edit_move(edit, TO_THE_START);
        text_edit_select(edit, TO_THE_END);
    } else if (letter == 'v') {
        self->host.ask_to_paste(self->host.context);
    } else if (letter == 'c' || letter == 'x') {
        copy_selection(self);
    }
    if (letter == 'x') {
        text_edit_insert(edit, "", 0);
    }
    return letter != 'q';
}

bool typing_take_key(app *self, key_press key)
{
    text_edit *edit = &self->view.edit;
    const edit_step back = key.control ? BACK_A_WORD : BACK_A_CHARACTER;
    const edit_step on = key.control ? ON_A_WORD : ON_A_CHARACTER;
    void (*const go)(text_edit *, edit_step) = key.shift ? text_edit_select : text_edit_move;
    if (edit->composing.text[0] != '\0') {
        return true; /* the keys are the input method's */
    }
    if (key.code == KEY_LEFT || key.code == KEY_RIGHT) {
        go(edit, key.code == KEY_LEFT ? back : on);
    } else if (key.code == KEY_HOME || key.code == KEY_END) {
        go(edit, key.code == KEY_HOME ? TO_THE_START : TO_THE_END);
    } else if (key.code == KEY_BACKSPACE || key.code == KEY_DELETE) {
        text_edit_delete(edit, key.code == KEY_BACKSPACE ? back : on);
    } else if (key.code >= KEY_LEFT || (key.control && !use_shortcut(self, key.code))) {
        return false;
    }
    /* Any other key is a letter, which arrives as text too. */
    keep(self);
    return true;
}
