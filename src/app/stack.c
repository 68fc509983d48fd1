/* The stack of screens. */
#include "app/state.h"

#include <assert.h>

static room *room_of(app *self, const screen *owner)
{
    for (size_t index = 0; index < self->room_count; index++) {
        if (self->rooms[index].screen == owner) {
            return &self->rooms[index];
        }
    }
    const size_t size = (owner->state_size / sizeof(max_align_t) + 1) * sizeof(max_align_t);
    assert(self->room_count < MOST_ROOMS && self->arena_used + size <= ARENA_SIZE);
    room *fresh = &self->rooms[self->room_count++];
    *fresh = (room){.screen = owner, .state = self->arena + self->arena_used};
    self->arena_used += size;
    return fresh;
}

void *app_state_of(app *self, const screen *owner)
{
    return room_of(self, owner)->state;
}

const screen *app_top(const app *self)
{
    return top_room(self)->screen;
}

static void enter_top(app *self)
{
    room *top = top_room(self);
    self->view.scroll = top->scroll;
    self->view.marks = top->marks;
    self->view.focused = self->view.pressed = NO_ACTION;
    self->narrator.summary_is_said = false;
    app_touch(self);
    if (top->screen->entered != NULL) {
        top->screen->entered(top->state, self);
    }
}

void *app_open(app *self, const screen *opened)
{
    room *entered = room_of(self, opened);
    if (self->depth > 0) {
        top_room(self)->scroll = self->view.scroll;
        top_room(self)->marks = self->view.marks;
    }
    size_t kept = 0;
    for (size_t index = 0; index < self->depth; index++) {
        if (self->stack[index] != entered && !self->stack[index]->screen->is_overlay) {
            self->stack[kept++] = self->stack[index];
        }
    }
    self->stack[kept] = entered;
    self->depth = kept + 1;
    *entered = (room){.screen = opened, .state = entered->state, .marks = board_marks_at_rest()};
    enter_top(self);
    return entered->state;
}

void app_close(app *self)
{
    assert(self->depth > 1);
    self->depth--;
    enter_top(self);
}

void app_start_from(app *self, const screen *first)
{
    self->depth = 0;
    app_open(self, first);
}
