/* The stack of screens. */
#include "app/state.h"

#include <assert.h>

static screen_instance *instance_of(app *self, const screen *owner)
{
    for (size_t index = 0; index < self->instance_count; index++) {
        if (self->instances[index].screen == owner) {
            return &self->instances[index];
        }
    }
    const size_t size = (owner->state_size / sizeof(max_align_t) + 1) * sizeof(max_align_t);
    assert(self->instance_count < MOST_SCREENS && self->arena_used + size <= ARENA_SIZE);
    screen_instance *fresh = &self->instances[self->instance_count++];
    *fresh = (screen_instance){
        .screen = owner, .state = self->arena + self->arena_used, .marks = board_marks_at_rest()};
    self->arena_used += size;
    return fresh;
}

void *app_state_of(app *self, const screen *owner)
{
    return instance_of(self, owner)->state;
}

const screen *app_top(const app *self)
{
    return top_instance(self)->screen;
}

static void enter_top(app *self)
{
    screen_instance *top = top_instance(self);
    self->view.scroll = top->scroll;
    self->view.marks = top->marks;
    self->view.focused = self->view.pressed = NO_ACTION;
    self->narrator.summary_is_said = false;
    app_request_redraw(self);
    if (top->screen->entered != NULL) {
        top->screen->entered(top->state, self);
    }
}

/* Nothing is opened on an overlay: it gives way. */
static void leave_top(app *self)
{
    if (self->depth > 0 && app_top(self)->is_overlay) {
        self->depth--;
    } else if (self->depth > 0) {
        top_instance(self)->scroll = self->view.scroll;
        top_instance(self)->marks = self->view.marks;
    }
}

static void lift(app *self, size_t index)
{
    screen_instance *lifted = self->stack[index];
    for (; index + 1 < self->depth; index++) {
        self->stack[index] = self->stack[index + 1];
    }
    self->stack[index] = lifted;
}

/* Unless it is there already. Returns its index. */
static size_t put_on_stack(app *self, screen_instance *entered)
{
    size_t index = 0;
    while (index < self->depth && self->stack[index] != entered) {
        index++;
    }
    if (index == self->depth) {
        self->stack[self->depth++] = entered;
    }
    return index;
}

void *app_open(app *self, const screen *opened)
{
    screen_instance *entered = instance_of(self, opened);
    leave_top(self);
    lift(self, put_on_stack(self, entered));
    *entered = (screen_instance){
        .screen = opened, .state = entered->state, .marks = board_marks_at_rest()};
    self->view.opened_at = self->view.now;
    enter_top(self);
    return entered->state;
}

void app_go_to(app *self, const screen *place)
{
    screen_instance *entered = instance_of(self, place);
    leave_top(self);
    entered->is_place = true;
    const size_t first = put_on_stack(self, entered);
    size_t count = 1;
    while (first + count < self->depth && !self->stack[first + count]->is_place) {
        count++;
    }
    while (count-- > 0) {
        lift(self, first);
    }
    enter_top(self);
}

void app_close_to_place(app *self)
{
    while (!top_instance(self)->is_place) {
        app_close(self);
    }
}

const screen *app_place(const app *self)
{
    size_t index = self->depth - 1;
    while (!self->stack[index]->is_place) {
        index--;
    }
    return self->stack[index]->screen;
}

void app_close(app *self)
{
    assert(self->depth > 1);
    top_instance(self)->scroll = self->view.scroll;
    self->depth--;
    enter_top(self);
}
