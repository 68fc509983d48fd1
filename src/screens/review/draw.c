/* The review as it is seen: the marks on its board, and its panel. */
#include "screens/review/study.h"

#include "screens/menu/menu.h"
#include "screens/review/review.h"
#include "ui/board/board_notes.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/graph.h"
#include "ui/panel/stage.h"
#include "words/coach.h"

enum { GRAPH_HEIGHT = 72, COMPACT_GRAPH_HEIGHT = 46, SIDE_WIDTH = 130, LINE_SHOWN = 8 };

static bool is_seeking(const study *studied)
{
    return studied->retrying == studied->shown;
}

static bool is_an_attempt(const study *studied)
{
    return studied->retrying != NOT_RETRYING && !is_seeking(studied);
}

board_scene study_scene(const void *state, const view *shown)
{
    const study *studied = state;
    const game line = study_board(studied);
    board_scene scene = scene_of(&line, true);
    move_judgement judged;
    (void)shown;
    scene.copies_whole_line = true;
    scene.steps = !is_seeking(studied);
    if (is_seeking(studied)) {
        return scene;
    }
    scene.survey = scene.awaits_person ? study_survey(studied, studied->shown) : NULL;
    scene.tinted = true;
    if (study_judgement(studied, &judged)) {
        scene.chalk = judged.played.marks;
        scene.badge = judged.grade;
    }
    /* A slip gets the board to itself: what should have been played, and what follows. */
    if (!grade_is_sound(scene.badge)) {
        const move_line *expected = &judged.played.line;
        scene.tinted = false;
        scene.better = is_an_attempt(studied) ? NF_NO_MOVE : judged.best.move;
        scene.chalk = is_an_attempt(studied) ? (chalk_marks){.boards = 0} : scene.chalk;
        for (uint8_t index = 1;
             index < expected->length && index <= 3 && expected->moves[index] != scene.better;
             index++) {
            scene.ahead.moves[scene.ahead.length++] = expected->moves[index];
        }
    }
    return scene;
}

static int32_t paint_side(canvas *surface, rect area, const void *context, int32_t index)
{
    const findings *found = &((const study *)context)->found;
    const nf_side side = (nf_side)index;
    uint32_t mistakes = 0;
    for (uint32_t move = found->review.first_ready; move < found->review.move_count; move++) {
        mistakes += game_mover_at(&found->played, move) == side &&
                    review_grade(&found->review, move) >= GRADE_MISTAKE;
    }
    const sentence count =
        mistakes > 0
            ? words_count(SAY_MISTAKES, mistakes)
            : words_whole(review_is_done(&found->review) ? SAY_NO_MISTAKES : SAY_REVIEWING);
    column flow = {area.x, area.y, area.width};
    player_card_draw(surface, &flow,
                     &(player_card){found->seats[side].colour, name_of_seat(found->seats, side),
                                    .detail = count});
    return player_card_height(surface);
}

static void describe_position(const study *studied, const board_scene *scene, coach_card *card)
{
    card->heading = WORDS(SAY_TO_MOVE, name_of_colour(scene_mover(scene)));
    if (is_seeking(studied)) {
        card->heading = words_whole(SAY_TRY_AGAIN);
        card->paragraphs[0] = WORDS(SAY_FIND_BETTER, name_of_colour(scene_mover(scene)));
    } else if (!scene->awaits_person) {
        card->heading = words_plain(name_of_result(scene->line.starter, game_result(&scene->line)));
    } else {
        card->paragraphs[1] = words_whole(
            variant_at(&scene->position).nested ? SAY_ABOUT_TINTS : SAY_ABOUT_CLASSIC_TINTS);
    }
    if (scene->survey != NULL) {
        const move_judgement best = grade_judge(scene->survey, scene->survey->best.moves[0]);
        const sentence outlook = words_outlook(&best, scene->line.starter == WHITE);
        const sentence moves = words_line(&scene->survey->best, LINE_SHOWN);
        const sentence line = WORDS(SAY_BEST_LINE, moves.text);
        card->paragraphs[0] = words_joined(outlook.text, line.text);
    }
}

static void describe_move(const study *studied, const move_judgement *judged, coach_card *card)
{
    static const phrase_id headings[GRADE_COUNT] = {SAY_IS_BEST, SAY_IS_GOOD, SAY_IS_INACCURACY,
                                                    SAY_IS_MISTAKE, SAY_IS_BLUNDER};
    const findings *found = &studied->found;
    const bool white_first = found->played.starter == WHITE;
    const bool at_the_end = studied->line == 0 && studied->shown == found->played.length;
    const nf_move_name name = nf_move_write(judged->played.move);
    const sentence number =
        words_number(name_move_number(&found->played, (uint32_t)studied->shown - 1));
    const phrase_id attempt = grade_is_sound(judged->grade) ? SAY_RETRY_FOUND : SAY_RETRY_MISSED;
    card->heading =
        WORDS(is_an_attempt(studied) ? attempt : headings[judged->grade], name.text, number.text);
    card->paragraphs[0] = words_reason(&judged->played, white_first);
    card->paragraphs[1] =
        at_the_end && review_is_done(&found->review) && game_is_over(&found->played)
            ? words_turning_point(&found->review, white_first)
            : words_outlook(judged, white_first);
    card->accents[0] = coach_accent(&judged->played);
}

static void draw_coach(canvas *surface, column *flow, const study *studied,
                       const board_scene *scene)
{
    coach_card card = {.shade = surface->theme->text};
    move_judgement judged = {.best.move = 0};
    const bool graded = !is_seeking(studied) && study_judgement(studied, &judged);
    const nf_move_name better = nf_move_write(judged.best.move);
    const sentence show =
        is_an_attempt(studied) ? words_whole(SAY_SHOW_ME) : WORDS(SAY_SHOW_MOVE, better.text);
    if (graded) {
        describe_move(studied, &judged, &card);
        card.shade = grade_ink(surface, judged.grade);
    } else if (studied->shown == 0 || is_seeking(studied)) {
        describe_position(studied, scene, &card);
    } else {
        const nf_move_name name = nf_move_write(game_last_move(&scene->line));
        const sentence number =
            words_number(name_move_number(&scene->line, (uint32_t)studied->shown - 1));
        card.heading = WORDS(SAY_NUMBERED, number.text, name.text);
        card.paragraphs[0] = words_whole(SAY_NOT_GRADED_YET);
    }
    if (graded && !grade_is_sound(judged.grade)) {
        card.buttons[card.button_count++] =
            (button){words(SAY_TRY_AGAIN), .action = action_of(REVIEW_TRY_AGAIN)};
        card.buttons[card.button_count++] =
            (button){show.text, .action = action_of(REVIEW_SHOW_BETTER)};
    }
    coach_card_draw(surface, flow, &card);
}

void study_draw(const void *state, canvas *surface, rect area)
{
    const study *studied = state;
    const findings *found = &studied->found;
    const board_scene scene = study_scene(state, surface->view);
    const button onward[] = {
        {words(SAY_NEXT_MISTAKE), action_with(REVIEW_NEXT_FAULT, 1), .lit = true},
        {words(SAY_BACK_TO_THE_GAME), .action = action_of(REVIEW_MAIN_LINE)},
    };
    const button tools[] = {
        {words(SAY_START), action_of(REVIEW_TO_START), .icon = ICON_FIRST},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_FORWARD), action_of(ACTION_REDO), .icon = ICON_NEXT},
        {words(SAY_END), action_of(REVIEW_TO_END), .icon = ICON_LAST},
        MORE_TOOL,
    };
    const size_t onward_count = found->played.length == 0 ? 0 : studied->line > 0 ? 2 : 1;
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){onward, onward_count, tools, COUNT_OF(tools)});
    page_top(surface, &set.first, words(found->played.length > 0 ? SAY_REVIEW : SAY_ANALYSIS));
    if (found->played.length > 0) {
        chance_graph graph = graph_of_review(&found->review, found->played.starter);
        graph.at = smaller(studied->shown, moves_in_common(&found->played, &scene.line));
        if (surface->tall || (!surface->compact && surface->enlargement == 1)) {
            card_draw_grid(surface, &set.first,
                           (card_grid){paint_side, studied, COLOUR_COUNT, SIDE_WIDTH});
        }
        graph_draw(surface,
                   column_take(&set.first,
                               canvas_margin_size(surface, surface->compact ? COMPACT_GRAPH_HEIGHT
                                                                            : GRAPH_HEIGHT)),
                   &graph, surface->theme->table);
        column_skip(surface, &set.first, SIZE_GAP);
    }
    column *flow = stage_second_column(surface, &set);
    const bool side_by_side = flow->x > set.first.x;
    stage_notice(surface, flow);
    draw_coach(surface, flow, studied, &scene);
    move_list_draw(surface, side_by_side && set.first.y < flow->y ? &set.first : flow, set.bottom,
                   &(move_list){studied->lines, studied->line_count, studied->line, studied->shown,
                                &found->review});
    stage_end(surface, &set);
}
