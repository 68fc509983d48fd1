/* An action goes down once: to the top screen, or else to the shell, or else to the app. */
#include "app/state.h"

static void go_back(app *self)
{
    if (self->view.marks.zoomed) {
        board_zoom_out(self);
    } else if (self->view.marks.cursor != NF_NO_MOVE && app_board(self).steps) {
        self->view.marks.cursor = NF_NO_MOVE;
    } else if (!top_instance(self)->is_place || app_top(self)->board == NULL) {
        app_close(self);
    } else if (self->player.window.full_screen) {
        self->player.window.full_screen = false;
    } else {
        self->view.focused = NO_ACTION;
        self->view.marks.cursor = NF_NO_MOVE;
    }
}

static void perform_own(app *self, action wanted)
{
    switch (wanted.kind) {
    case ACTION_HINT:
        self->view.marks.hint_wanted = true;
        board_zoom_out(self);
        break;
    case ACTION_BACK:
        go_back(self);
        break;
    case ACTION_PRESS_LIT:
        app_perform(self, app_layout(self)->next_action);
        break;
    case ACTION_FULL_SCREEN:
        self->player.window.full_screen = !self->player.window.full_screen;
        break;
    case ACTION_READ_SMALL_BOARD:
    case ACTION_READ_LARGE_BOARD:
    case ACTION_READ_SCREEN:
        narrator_read(self, wanted.kind);
        break;
    case ACTION_QUIT:
        self->quitting = true;
        break;
    default:
        break;
    }
}

void app_perform(app *self, action wanted)
{
    if (!app_allows(self, wanted)) {
        return;
    }
    const screen_instance *top = top_instance(self);
    self->view.notice.text[0] = '\0';
    app_request_redraw(self);
    if ((top->screen->perform == NULL || !top->screen->perform(top->state, self, wanted)) &&
        !self->shell->perform(self, wanted)) {
        perform_own(self, wanted);
    }
    app_request_redraw(self);
    board_notice_new_position(self);
    if (wanted.kind == ACTION_SET) {
        /* Another language or size of text moves everything. */
        app_follow_language(self);
        app_keep_in_sight(self, wanted);
    }
}
