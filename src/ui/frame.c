#include "ui/frame.h"

#include "ui/screens.h"
#include "ui/stage.h"

void frame_build(frame *picture, const view *shown, text_ruler ruler)
{
    static screen_painter *const screens[SCREEN_COUNT] = {
        [SCREEN_GAME] = game_screen_draw,         [SCREEN_RECORD] = record_screen_draw,
        [SCREEN_LEARN] = learn_screen_draw,       [SCREEN_LESSON] = lesson_screen_draw,
        [SCREEN_PUZZLE] = puzzle_screen_draw,     [SCREEN_REVIEW] = review_screen_draw,
        [SCREEN_ANALYSIS] = analysis_screen_draw, [SCREEN_SETUP] = setup_screen_draw,
        [SCREEN_SETTINGS] = settings_screen_draw, [SCREEN_HELP] = help_screen_draw,
    };
    canvas surface = canvas_begin(picture, shown, ruler);
    rect area = surface.clip;
    stage_choose_scale(&surface, area);
    canvas_fill(&surface, area, surface.theme->table);
    banner_draw(&surface, &area);
    screens[shown->screen](&surface, area);
    if (shown->dialog != DIALOG_NONE) {
        dialog_draw(&surface);
    }
}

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
