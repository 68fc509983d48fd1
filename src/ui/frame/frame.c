#include "ui/frame/frame.h"

const control *frame_control_at(const frame *picture, point spot)
{
    for (size_t index = 0; index < picture->control_count; index++) {
        if (rect_holds(picture->controls[index].visible, spot)) {
            return &picture->controls[index];
        }
    }
    return NULL;
}

const control *frame_control_for(const frame *picture, action wanted)
{
    for (size_t index = 0; index < picture->control_count; index++) {
        if (action_equal(picture->controls[index].action, wanted)) {
            return &picture->controls[index];
        }
    }
    return NULL;
}

nf_move frame_square_at(const frame *picture, point spot)
{
    return picture->has_board ? board_layout_square_at(&picture->board, spot) : NF_NO_MOVE;
}
