/* The mouse and the finger: a press and a release on the same thing make an action. */
#include "app/state.h"

#include <stdlib.h>

/* Distances are in logical pixels. */
enum {
    DOUBLE_CLICK_MS = 500,
    CLICK_SLOP = 5,
    FINGER_SLOP = 12,
    FINGER_TARGET = 44,
    BAR_REACH = 14,
    WHEEL_NOTCH = 70,
};

static int32_t logical(const app *self, int32_t distance)
{
    return scaled(distance, self->view.density);
}

static bool within(point one, point other, int32_t distance)
{
    return abs(one.x - other.x) <= distance && abs(one.y - other.y) <= distance;
}

static action action_at(const frame *picture, point spot)
{
    const control *found = frame_control_at(picture, spot);
    return found == NULL ? NO_ACTION : found->action;
}

bool pointer_update_hover(app *self)
{
    pointer *hand = &self->pointer;
    const frame *picture = app_layout(self);
    const action hovered = hand->hovering ? action_at(picture, hand->spot) : NO_ACTION;
    nf_move pointed = hand->hovering ? frame_square_at(picture, hand->spot) : NF_NO_MOVE;
    if (hand->board_is_new && pointed != NF_NO_MOVE) {
        const nf_position position = app_board(self).position;
        const bool closed = nf_position_check(&position, pointed) == NF_BOARD_CLOSED ||
                            nf_position_result(&position) != NF_UNFINISHED;
        hand->won_under = closed ? nf_move_board(pointed) : NO_BOARD;
    }
    hand->board_is_new = false;
    if (variant_of(picture->board.kind).nested && nf_move_board(pointed) == hand->won_under) {
        pointed = NF_NO_MOVE;
    } else {
        hand->won_under = NO_BOARD;
    }
    const int32_t trend_x =
        hand->hovering && rect_holds(picture->trend, hand->spot) ? hand->spot.x : 0;
    if (action_equal(hovered, self->view.hovered) && pointed == self->view.marks.pointed &&
        trend_x == self->view.trend_x) {
        return false;
    }
    self->view.trend_x = trend_x;
    self->view.hovered = hovered;
    self->view.marks.pointed = pointed;
    app_request_redraw(self);
    return true;
}

static drag_kind handle_at(const app *self, const frame *picture, point spot)
{
    const int32_t reach = logical(self, BAR_REACH);
    const rect page = picture->scroll_area;
    const rect moves = picture->list;
    if (picture->scroll_limit > 0 &&
        rect_holds((rect){rect_right(page), page.y, reach, page.height}, spot)) {
        return DRAG_PAGE_BAR;
    }
    if (rect_holds((rect){rect_right(moves) - reach / 2, moves.y, reach, moves.height}, spot)) {
        return DRAG_MOVES_BAR;
    }
    return rect_holds(picture->graph, spot) ? DRAG_GRAPH : DRAG_NONE;
}

static drag_kind swiped_at(const frame *picture, point spot)
{
    if (picture->scroll_limit > 0) {
        return rect_holds(picture->scroll_area, spot) ? DRAG_PAGE : DRAG_NONE;
    }
    return rect_holds(picture->list, spot) ? DRAG_MOVES : DRAG_NONE;
}

static void scroll_moves_to(app *self, int32_t first_row)
{
    self->view.marks.list_first = larger(first_row, 0);
    app_request_redraw(self);
}

static float share_of_height(rect area, int32_t distance)
{
    return (float)distance / (float)larger(area.height, 1);
}

static void drag(app *self, bool by_finger)
{
    pointer *hand = &self->pointer;
    const frame *picture = app_layout(self);
    const rect page = picture->scroll_area;
    const int32_t pulled = hand->down_spot.y - hand->spot.y;
    if (hand->drag == DRAG_NONE && by_finger && abs(pulled) > logical(self, FINGER_SLOP)) {
        hand->drag = swiped_at(picture, hand->down_spot);
    }
    if (hand->drag == DRAG_PAGE || hand->drag == DRAG_MOVES) {
        self->view.pressed = NO_ACTION;
        hand->hovering = false;
    }
    if (hand->drag == DRAG_PAGE) {
        app_scroll_to(self, hand->down_scroll + pulled);
    } else if (hand->drag == DRAG_SELECTION) {
        typing_drag(self);
    } else if (hand->drag == DRAG_PAGE_BAR) {
        const float along = share_of_height(page, hand->spot.y - page.y);
        app_scroll_to(self, scaled(page.height + picture->scroll_limit, along) - page.height / 2);
    } else if (hand->drag == DRAG_MOVES) {
        scroll_moves_to(self,
                        hand->down_first_row +
                            scaled(picture->list_seen, share_of_height(picture->list, pulled)));
    } else if (hand->drag == DRAG_MOVES_BAR) {
        const float along = share_of_height(picture->list, hand->spot.y - picture->list.y);
        scroll_moves_to(self, scaled(picture->list_rows, along) - picture->list_seen / 2);
    } else if (hand->drag == DRAG_GRAPH && !rect_is_empty(picture->graph)) {
        const float along = (float)(hand->spot.x - picture->graph.x) / (float)picture->graph.width;
        const int32_t moves = clamp(scaled(picture->graph_moves, along), 0, picture->graph_moves);
        app_perform(self, action_with(ACTION_GO_TO, moves));
    }
}

static void press(app *self, bool by_finger)
{
    pointer *hand = &self->pointer;
    const frame *picture = app_layout(self);
    const nf_move square = frame_square_at(picture, hand->spot);
    const int32_t slop = logical(self, by_finger ? FINGER_SLOP : CLICK_SLOP);
    const bool doubled = self->view.now < hand->double_click_until &&
                         (within(hand->spot, hand->guard_spot, slop) ||
                          (square != NF_NO_MOVE && square == hand->guard_square));
    const bool zooming = self->view.now < self->view.marks.zoom_at + ZOOM_MS;
    hand->down = !doubled && !(zooming && square != NF_NO_MOVE);
    hand->down_spot = hand->spot;
    hand->down_square = square;
    hand->down_scroll = self->view.scroll;
    hand->down_first_row = picture->list_first;
    hand->drag = handle_at(self, picture, hand->spot);
    self->view.pressed = hand->down ? action_at(picture, hand->spot) : NO_ACTION;
    self->view.focused = NO_ACTION;
    self->view.marks.cursor = NF_NO_MOVE;
    if (self->view.pressed.kind == ACTION_EDIT_NAME) {
        hand->drag = DRAG_SELECTION;
        typing_press(self, self->view.pressed);
    }
    app_request_redraw(self);
}

static void guard_against_double(app *self, nf_move square)
{
    self->pointer.double_click_until = self->view.now + DOUBLE_CLICK_MS;
    self->pointer.guard_spot = self->pointer.spot;
    self->pointer.guard_square = square;
}

static bool zooms_first(app *self, nf_move square)
{
    const nf_position position = app_board(self).position;
    return variant_at(&position).nested && !self->view.marks.zoomed &&
           app_layout(self)->board.square < logical(self, FINGER_TARGET) &&
           app_board(self).awaits_person &&
           (nf_position_playable(&position) >> nf_move_board(square) & 1) != 0;
}

static void click_square(app *self, nf_move square, bool by_finger)
{
    if (by_finger && zooms_first(self, square)) {
        self->view.notice.text[0] = '\0';
        self->view.marks.zoom_board = nf_move_board(square);
        board_toggle_zoom(self);
        return;
    }
    const uint8_t before = app_board(self).line.shown;
    app_perform(self, action_with(ACTION_PLAY, square));
    if (app_board(self).line.shown != before) {
        guard_against_double(self, square);
    }
}

static void click_control(app *self, action wanted)
{
    const screen *before = app_top(self);
    const frame *picture = app_layout(self);
    const rect list = picture->list;
    const int32_t first = picture->list_first;
    const control *item = frame_control_for(picture, wanted);
    const rect row = item->area;
    app_perform(self, wanted);
    if (rect_holds(list, self->pointer.spot)) {
        /* The list stays under the pointer, but a click on its first or last row shows the next. */
        scroll_moves_to(self, first - (row.y <= list.y) + (rect_bottom(row) >= rect_bottom(list)));
    }
    /* Steppers and Undo may be clicked as fast as one likes, since they stay where they are. */
    if (app_top(self) != before ||
        !action_equal(action_at(app_layout(self), self->pointer.spot), wanted)) {
        guard_against_double(self, NF_NO_MOVE);
    }
}

static void release(app *self, bool by_finger)
{
    pointer *hand = &self->pointer;
    const frame *picture = app_layout(self);
    const action pressed = self->view.pressed;
    const nf_move square = frame_square_at(picture, hand->spot);
    const bool clicked = hand->down && hand->drag == DRAG_NONE;
    const board_marks *marks = &self->view.marks;
    hand->down = false;
    self->view.pressed = NO_ACTION;
    app_request_redraw(self);
    if (!clicked) {
        return;
    }
    if (pressed.kind != ACTION_NONE) {
        if (action_equal(pressed, action_at(picture, hand->spot))) {
            click_control(self, pressed);
        }
    } else if (!rect_is_empty(picture->sheet) && !rect_holds(picture->sheet, hand->down_spot) &&
               !rect_holds(picture->sheet, hand->spot)) {
        app_perform(self, action_of(ACTION_BACK));
        guard_against_double(self, NF_NO_MOVE);
    } else if (marks->zoomed && nf_move_board(hand->down_square) != marks->zoom_board) {
        board_zoom_out(self);
    } else if (square != NF_NO_MOVE && square == hand->down_square) {
        click_square(self, square, by_finger);
    }
}

void pointer_handle(app *self, const event *happened)
{
    pointer *hand = &self->pointer;
    if (happened->kind == EVENT_POINTER_LEAVE) {
        hand->hovering = false;
        pointer_update_hover(self);
        return;
    }
    const bool by_finger = happened->pointer.by_finger;
    if (hand->board_is_new) {
        pointer_update_hover(self); /* where it lay when the board changed, not where it goes now */
    }
    hand->spot = happened->pointer.spot;
    hand->hovering = !by_finger;
    if (happened->kind == EVENT_POINTER_DOWN) {
        press(self, by_finger);
    } else if (happened->kind == EVENT_POINTER_UP) {
        release(self, by_finger);
    }
    if (hand->down) {
        /* A resting finger points too, which is how it peeks at a won board. */
        hand->hovering = true;
        drag(self, by_finger);
    }
    if (pointer_update_hover(self) && self->view.marks.pointed != NF_NO_MOVE) {
        self->view.marks.cursor = NF_NO_MOVE;
    }
}

void pointer_turn_wheel(app *self, float notches)
{
    pointer *hand = &self->pointer;
    const frame *picture = app_layout(self);
    const bool on_board = picture->has_board && rect_holds(picture->board.window, hand->spot);
    const bool on_list = rect_holds(picture->list, hand->spot) && picture->scroll_limit == 0;
    if (!on_list && !(on_board && app_board(self).steps)) {
        app_scroll_to(self, self->view.scroll + scaled(WHEEL_NOTCH, notches * self->view.density));
        return;
    }
    hand->wheel_rest = fmaxf(fminf(hand->wheel_rest + notches, NF_MAX_MOVES), -NF_MAX_MOVES);
    const int32_t steps = (int32_t)hand->wheel_rest;
    hand->wheel_rest -= (float)steps;
    if (on_list) {
        scroll_moves_to(self, picture->list_first + steps);
    }
    for (int32_t step = 0; !on_list && step < abs(steps); step++) {
        app_perform(self, action_of(steps < 0 ? ACTION_UNDO : ACTION_REDO));
    }
}
