/* Going from screen to screen, and back. */
#include "app/state.h"

void screens_show_tab(app *self, learn_tab tab)
{
    self->view.tab = tab;
    if (tab == TAB_PAST_GAMES) {
        self->host.list_games(self->host.context);
    }
}

static void show(app *self, screen_id screen, int32_t scroll)
{
    view *shown = &self->view;
    const bool was_studying = view_is_studying(shown);
    shown->screen = screen;
    shown->scroll = scroll;
    shown->focused = NO_ACTION;
    shown->today = self->host.today(self->host.context);
    if (was_studying || view_is_studying(shown)) {
        self->player.kind = view_kind(shown);
        computer_start_over(self, 0);
        moves_board_replaced(self);
    }
    if (screen == SCREEN_LEARN) {
        screens_show_tab(self, shown->tab);
    }
    app_touch(self);
}

void screens_start(app *self, screen_id screen)
{
    way_back from = {self->view.screen, self->view.scroll};
    while (from.screen >= screen && from.screen != SCREEN_GAME) {
        from = self->ways_back[from.screen];
    }
    self->ways_back[screen] = from;
    show(self, screen, 0);
}

void screens_open(app *self, screen_id screen)
{
    if (self->view.screen != screen) {
        screens_start(self, screen);
    }
}

void screens_close(app *self)
{
    const way_back way = self->ways_back[self->view.screen];
    show(self, way.screen, way.scroll);
}
