/* Setting a position up, piece by piece. */
#include "ui/names.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "words/coach.h"
#include "words/errors.h"

static void draw_fields(canvas *surface, column *flow, const setup_study *setup)
{
    const option brushes[] = {
        {name_of_colour(RED), action_with(ACTION_BRUSH, RED)},
        {name_of_colour(WHITE), action_with(ACTION_BRUSH, WHITE)},
        {words(SAY_TAKE_AWAY), action_with(ACTION_BRUSH, NO_PIECE)},
    };
    const option movers[] = {
        {words(SAY_RED_TO_PLAY), action_with(ACTION_MOVER, RED)},
        {words(SAY_WHITE_TO_PLAY), action_with(ACTION_MOVER, WHITE)},
    };
    widget_caption(surface, flow, words(SAY_PIECE_TO_PUT));
    widget_choice(surface, flow, brushes, COUNT_OF(brushes), setup->brush);
    widget_caption(surface, flow, words(SAY_SIDE_TO_MOVE));
    widget_choice(surface, flow, movers, COUNT_OF(movers), setup->mover);
    if (game_kind(&setup->board) == NF_ULTIMATE) {
        widget_caption(surface, flow, words(SAY_SENT_TO));
        widget_stepper(surface, flow,
                       setup->target == NF_ANY_BOARD ? words(SAY_ANY_BOARD)
                                                     : words_board(setup->target),
                       action_of(ACTION_STEP_TARGET));
    }
}

void setup_screen_draw(canvas *surface, rect area)
{
    const setup_study *setup = &surface->view->study->setup;
    game result;
    const nf_status status = study_setup_game(setup, &result);
    const sentence remark = status == NF_OK ? words_plain(words(SAY_HOW_TO_SET_UP))
                                            : words_error(&(nf_error){.status = status});
    const button actions[] = {
        {SAY_CLEAR, action_of(ACTION_CLEAR), false},
        {SAY_PASTE, action_of(ACTION_PASTE), false},
        {SAY_ANALYSE, action_of(ACTION_ANALYSE), true},
    };
    board_scene scene = stage_scene(surface->view);
    scene.setup = setup;
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_SET_UP));
    page_remark(surface, &set.first, remark.text,
                status == NF_OK ? surface->theme->muted : surface->theme->notice, 3);
    column *flow = stage_second_column(surface, &set);
    draw_fields(surface, flow, setup);
    widget_buttons(surface, flow, actions, COUNT_OF(actions));
    stage_end(surface, &set);
}
