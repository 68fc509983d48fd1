/* The analysis board: any position, with the chance of each move written on its square. */
#include "ui/move_list.h"
#include "ui/names.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "words/coach.h"

enum { LINE_SHOWN = 8 };

static sentence about_the_position(const view *shown, const analysis_study *analysis)
{
    if (game_is_over(&analysis->board)) {
        return words_plain(words(SAY_ANALYSIS_OVER));
    }
    if (analysis->looks == 0) {
        return words_plain("");
    }
    const move_judgement best = grade_judge(&analysis->survey, analysis->survey.best.moves[0]);
    const sentence outlook = words_outlook(&best, view_white_is_first(shown));
    const sentence moves = words_line(&analysis->survey.best, LINE_SHOWN);
    const sentence line = WORDS(SAY_BEST_LINE, moves.text);
    return WORDS(SAY_TWO_SENTENCES, outlook.text, line.text);
}

static void draw_findings(canvas *surface, column *flow, const analysis_study *analysis)
{
    const view *shown = surface->view;
    const nf_position position = view_position(shown);
    const nf_result result = nf_position_result(&position);
    const char *mover = name_of_colour(view_mover(shown));
    const sentence heading = result == NF_UNFINISHED ? WORDS(SAY_TO_MOVE, mover)
                                                     : words_plain(name_of_result(shown, result));
    const sentence remark = about_the_position(shown, analysis);
    const sentence legend =
        WORDS(view_kind(shown) == NF_CLASSIC ? SAY_CLASSIC_LEGEND : SAY_CHANCE_LEGEND, mover);
    page_heading(surface, flow, heading.text);
    page_remark(surface, flow, remark.text, surface->theme->text, surface->compact ? 3 : 2);
    text_wrapped(surface, flow,
                 text_styled(surface, FACE_REGULAR, TEXT_CAPTION, surface->theme->muted),
                 legend.text);
    flow->y += canvas_size(surface, SIZE_GAP);
}

void analysis_screen_draw(canvas *surface, rect area)
{
    const analysis_study *analysis = &surface->view->study->analysis;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        {SAY_MAIN_LINE, action_of(ACTION_MAIN_LINE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    const button sources[] = {
        {SAY_SET_UP, action_of(ACTION_SET_UP), false},
        {SAY_PASTE, action_of(ACTION_PASTE), false},
        {SAY_REVIEW, action_of(ACTION_REVIEW), false},
    };
    board_scene scene = stage_scene(surface->view);
    scene.survey = analysis->looks > 0 ? &analysis->survey : NULL;
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_ANALYSIS));
    draw_findings(surface, &set.first, analysis);
    widget_buttons(surface, &set.first, steps, COUNT_OF(steps));
    widget_buttons(surface, &set.first, sources, COUNT_OF(sources));

    column *flow = stage_second_column(surface, &set);
    widget_caption(surface, flow, words(SAY_PLAY_ON_AGAINST));
    const int32_t gap = canvas_size(surface, SIZE_GAP);
    column level = column_half(flow, gap, canvas_size(surface, 130));
    widget_level_stepper(surface, &level, LEVEL_OF_PRACTICE);
    column beside = column_rest(flow, &level, gap);
    widget_buttons(surface, &beside, &(button){SAY_PLAY_ON, action_of(ACTION_PLAY_ON), false}, 1);
    flow->y = beside.y;
    move_list_draw(surface, flow, &analysis->board, NULL);
    stage_end(surface, &set);
}
