/* A game under review: the graph, the turning point, and the grade of the move on the board. */
#include "ui/graph.h"
#include "ui/move_list.h"
#include "ui/names.h"
#include "ui/page.h"
#include "ui/screens.h"
#include "ui/stage.h"
#include "words/coach.h"

enum { LINE_SHOWN = 8 };

typedef struct verdict_words {
    sentence heading;
    ink shade;
    sentence remark;
} verdict_words;

static verdict_words about_the_move(const canvas *surface, const move_judgement *judged)
{
    const view *shown = surface->view;
    const review_study *review = &shown->study->review;
    const bool white_first = view_white_is_first(shown);
    const sentence number = words_number(review->played.shown);
    const char *mover = name_of_colour(view_colour_of(shown, judged->played.mover));
    const bool better = review->mode == REVIEW_BETTER;
    const move_reason *reason = better ? &judged->best : &judged->played;
    const nf_move_name name = nf_move_write(reason->move);
    const sentence why = words_reason(reason, white_first);
    if (better) {
        const sentence line = words_line(&reason->line, LINE_SHOWN);
        const sentence goes_on = WORDS(SAY_STEP_THROUGH_LINE, line.text);
        return (verdict_words){WORDS(SAY_BETTER_WAS, name.text), surface->theme->praise,
                               reason->kind == REASON_NONE || reason->line.length < 2
                                   ? why
                                   : WORDS(SAY_TWO_SENTENCES, why.text, goes_on.text)};
    }
    const sentence outlook = words_outlook(judged, white_first);
    const phrase_id heading = review->mode == REVIEW_MOVES    ? SAY_MOVE_GRADED
                              : grade_is_sound(judged->grade) ? SAY_RETRY_FOUND
                                                              : SAY_RETRY_MISSED;
    return (verdict_words){
        WORDS(heading, name.text, words_grade(judged->grade), number.text, mover),
        move_list_ink(surface, judged->grade), WORDS(SAY_TWO_SENTENCES, why.text, outlook.text)};
}

static verdict_words without_a_grade(const canvas *surface)
{
    const view *shown = surface->view;
    const review_study *review = &shown->study->review;
    const sentence number = words_number(review->played.shown);
    if (review->mode == REVIEW_RETRYING) {
        return (verdict_words){words_plain(words(SAY_YOUR_MOVE)), surface->theme->text,
                               WORDS(SAY_FIND_BETTER, name_of_colour(view_mover(shown)))};
    }
    const bool at_start = review->played.shown == 0;
    return (verdict_words){WORDS(at_start ? SAY_THE_START : SAY_MOVE_NUMBER, number.text),
                           surface->theme->text,
                           words_plain(words(at_start ? SAY_HOW_TO_REVIEW : SAY_NOT_GRADED_YET))};
}

static void draw_turning_point(canvas *surface, column *flow, const game_review *findings)
{
    const text_style style = text_styled(surface, FACE_MEDIUM, TEXT_FIELD, surface->theme->text);
    const int32_t least = flow->y + 3 * text_line_height(style.font);
    if (review_is_done(findings)) {
        const sentence turn = words_turning_point(findings, view_white_is_first(surface->view));
        text_paragraph(surface, flow, style, turn.text);
    } else {
        const sentence left = words_count(SAY_MOVES_TO_GO, findings->first_ready);
        text_wrapped(surface, flow, style, left.text);
    }
    flow->y = larger(flow->y, least) + canvas_size(surface, SIZE_GAP);
}

static void draw_controls(canvas *surface, column *flow, const review_study *review)
{
    uint32_t turning_point = 0;
    const bool at_the_end = review->played.shown == review->played.length &&
                            review_turning_point(&review->findings, &turning_point) &&
                            turning_point + 1 != review->played.shown;
    const button steps[] = {
        {SAY_BACK, action_of(ACTION_UNDO), false},
        review->mode == REVIEW_MOVES
            ? (button){SAY_TURNING_POINT, action_of(ACTION_TURNING_POINT), at_the_end}
            : (button){SAY_THE_GAME, action_of(ACTION_MAIN_LINE), false},
        {SAY_FORWARD, action_of(ACTION_REDO), false},
    };
    widget_buttons(surface, flow, steps, COUNT_OF(steps));
}

void review_screen_draw(canvas *surface, rect area)
{
    const review_study *review = &surface->view->study->review;
    move_judgement judged;
    const bool graded = study_judgement(review, &judged);
    board_scene scene = stage_scene(surface->view);
    if (graded && review->board.shown == review->played.shown) {
        scene.chalk = review->mode == REVIEW_BETTER ? judged.best.marks : judged.played.marks;
    }
    stage set = stage_begin(surface, area, &scene);
    page_top(surface, &set.first, words(SAY_REVIEW));
    graph_draw(surface, &set.first, review);
    draw_turning_point(surface, &set.first, &review->findings);
    draw_controls(surface, &set.first, review);

    column *flow = stage_second_column(surface, &set);
    const verdict_words said = graded ? about_the_move(surface, &judged) : without_a_grade(surface);
    const bool missed = graded && review->mode == REVIEW_RETRYING && !grade_is_sound(judged.grade);
    const button helps[] = {
        {SAY_TRY_AGAIN, action_of(ACTION_TRY_AGAIN), missed},
        {SAY_SHOW_BETTER, action_of(ACTION_SHOW_BETTER), false},
        {SAY_ANALYSE, action_of(ACTION_ANALYSE), false},
    };
    text_paragraph(surface, flow, text_styled(surface, FACE_SEMIBOLD, TEXT_BODY + 2, said.shade),
                   said.heading.text);
    page_remark(surface, flow, said.remark.text, surface->theme->muted, surface->compact ? 4 : 3);
    widget_buttons(surface, flow, helps, COUNT_OF(helps));
    move_list_draw(surface, flow, &review->played, &review->findings);
    stage_end(surface, &set);
}
