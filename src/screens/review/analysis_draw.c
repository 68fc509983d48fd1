/* The analysis board as it is seen: the marks on its board, and its panel. */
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

enum { GRAPH_HEIGHT = 48, COMPACT_GRAPH_HEIGHT = 40, LINE_SHOWN = 6 };

/* A poor move gets the board to itself, with its badge and the better move. */
board_scene study_scene(const void *state, const view *shown)
{
    const study *studied = state;
    const game line = study_board(studied);
    const move_judgement *judged = study_judgement(studied);
    board_scene scene = scene_of(&line);
    (void)shown;
    scene.copies_whole_line = scene.steps = true;
    scene.analysis = scene.awaits_person ? study_analysis(studied, studied->shown) : NULL;
    scene.tinted = judged == NULL || grade_is_good(judged->grade);
    if (!scene.tinted) {
        scene.badge = judged->grade;
        scene.better = judged->best.move;
    } else if (judged != NULL && judged->played.kind != REASON_NONE) {
        scene.chalk = reason_steps(&judged->played).steps[0].marks;
    }
    return scene;
}

static sentence numbered(const board_scene *scene, sentence text)
{
    const sentence number = words_number(name_move_number(&scene->line, scene->line.shown - 1u));
    return WORDS(SAY_NUMBERED, number.text, text.text);
}

static sentence about_the_figures(const board_scene *scene, audience reader)
{
    const nf_side mover = nf_position_mover(&scene->position);
    if (scene->analysis == NULL) {
        return NO_WORDS;
    }
    return analysis_verdict(scene->analysis) == NF_UNPROVED
               ? ABOUT(reader, mover, SAY_KEY_FIGURES, "")
               : ABOUT(reader, mover, SAY_KEY_RESULTS, "");
}

static void describe_position(const board_scene *scene, audience reader, coach_card *card)
{
    if (!scene->awaits_person) {
        card->heading = words_plain(name_of_result(&scene->line));
        return;
    }
    card->heading = WORDS(SAY_TO_MOVE, name_of_colour(scene_mover(scene)));
    card->paragraphs[0] = words_whole(SAY_TRY_ANY_SQUARE);
    if (scene->analysis != NULL) {
        const sentence moves = words_line(&scene->analysis->best, LINE_SHOWN);
        card->paragraphs[1] = WORDS(SAY_BEST_LINE, moves.text);
    }
    card->outcome = about_the_figures(scene, reader);
}

/* A plain move needs no remark. */
static void describe_merit(const board_scene *scene, const move_judgement *judged, audience reader,
                           coach_card *card)
{
    const nf_move_name name = nf_move_write(judged->played.move);
    const char *side = wording_colour(reader, judged->played.mover);
    const bool is_yours = reader.you == judged->played.mover;
    const phrase_id praise = judged->grade == GRADE_BEST ? is_yours ? SAY_IS_BEST_YOU : SAY_IS_BEST
                             : is_yours                  ? SAY_IS_GOOD_YOU
                                                         : SAY_IS_GOOD;
    card->heading =
        numbered(scene, words_gives_ground(&judged->played)
                            ? ABOUT(reader, judged->played.mover, SAY_MOVE_OF, name.text)
                            : WORDS(praise, side, name.text));
    if (judged->played.kind != REASON_NONE) {
        card->paragraphs[0] = words_merit(&judged->played, reader);
    }
    card->outcome = about_the_figures(scene, reader);
}

/* The move and the reply are told here. The rest of the steps are one click away. */
static void describe_fault(const board_scene *scene, const move_judgement *judged, audience reader,
                           coach_card *card)
{
    const step_list list = reason_steps(&judged->played);
    card->heading = numbered(scene, words_headline(judged));
    card->paragraphs[0] = sentences(words_step(&list.steps[0], reader),
                                    list.count > 1 ? words_step(&list.steps[1], reader)
                                                   : words_outcome(judged, reader));
    card->buttons[card->button_count++] =
        (button){words(SAY_SHOW_WHY), .action = action_of(REVIEW_SHOW_WHY)};
}

static void draw_card(canvas *surface, column *flow, const study *studied, const board_scene *scene)
{
    const move_judgement *judged = study_judgement(studied);
    const audience reader = audience_of(&studied->lines[0]);
    const nf_move_name better = nf_move_write(scene->better);
    const sentence show_better = WORDS(SAY_SHOW_MOVE, better.text);
    coach_card card = {.shade = surface->theme->text};
    if (studied->shown == 0) {
        describe_position(scene, reader, &card);
    } else if (judged == NULL) {
        const nf_move_name name = nf_move_write(game_last_move(&scene->line));
        card.heading = numbered(scene, words_plain(name.text));
        card.paragraphs[0] = words_whole(SAY_NOT_GRADED_YET);
    } else if (grade_is_good(judged->grade)) {
        card.shade = words_gives_ground(&judged->played) ? card.shade : surface->theme->praise;
        describe_merit(scene, judged, reader, &card);
    } else {
        card.shade = grade_ink(surface, judged->grade);
        canvas_narrate(surface, words_grade(judged->grade)); /* which the badge shows */
        describe_fault(scene, judged, reader, &card);
        card.buttons[card.button_count++] =
            (button){show_better.text, .action = action_of(REVIEW_SHOW_BETTER)};
    }
    coach_card_name(surface, &card, scene);
    coach_card_draw(surface, flow, &card);
}

/* The outlook on the board for one side. On the game's own moves it is the graph's. */
static sentence outlook_for(const study *studied, const board_scene *scene, nf_side side)
{
    static const phrase_id proved[] = {[NF_PROVED_LOSS] = SAY_STANDS_LOST,
                                       [NF_PROVED_DRAW] = SAY_STANDS_DRAWN,
                                       [NF_PROVED_WIN] = SAY_STANDS_WON};
    const move_judgement *judged = study_judgement(studied);
    const bool is_own = (nf_position_mover(&scene->position) == side) == (judged == NULL);
    move_outlook outlook;
    if (judged != NULL) {
        outlook = (move_outlook){
            studied->line > 0
                ? judged->chance_after
                : review_chance(studied->review, (uint32_t)studied->shown, judged->played.mover),
            .verdict = (uint8_t)judged->verdict_after};
    } else if (scene->analysis != NULL) {
        outlook = (move_outlook){analysis_best(scene->analysis)->chance,
                                 .verdict = (uint8_t)analysis_verdict(scene->analysis)};
    } else {
        return NO_WORDS;
    }
    if (outlook.verdict != NF_UNPROVED) {
        return words_whole(proved[is_own ? outlook.verdict : verdict_reversed(outlook.verdict)]);
    }
    const uint32_t percent = name_percent(&outlook);
    return name_of_percent(is_own ? percent : 100 - percent);
}

static void draw_chance(canvas *surface, column *flow, const study *studied,
                        const board_scene *scene)
{
    const audience reader = audience_of(&studied->lines[0]);
    const nf_side side = reader.you != NF_NOBODY ? reader.you : game_side_of(&scene->line, RED);
    const sentence outlook =
        game_is_over(&scene->line) ? NO_WORDS : outlook_for(studied, scene, side);
    const sentence line = game_is_over(&scene->line)
                              ? words_whole(SAY_WHO_WAS_AHEAD)
                              : ABOUT(reader, side, SAY_CHANCE_OF, outlook.text);
    const text_accent accents[] = {{outlook.text, surface->theme->text}, {0}};
    text_style style = text_caption(surface);
    style.accents = accents;
    text_paragraph(surface, flow, style, line.text);
    column_skip(surface, flow, 5);
    if (studied->lines[0].length > 0) {
        chance_graph graph =
            graph_of_review(studied->review, game_colour(&studied->lines[0], NF_FIRST));
        const int32_t height = surface->compact ? COMPACT_GRAPH_HEIGHT : GRAPH_HEIGHT;
        graph.at = smaller(studied->shown, moves_in_common(&studied->lines[0], &scene->line));
        graph_draw(surface, column_take(flow, canvas_margin_size(surface, height)), &graph,
                   surface->theme->table);
        column_skip(surface, flow, SIZE_GAP);
    }
}

void study_draw(const void *state, canvas *surface, rect area)
{
    const study *studied = state;
    const board_scene scene = study_scene(state, surface->view);
    const bool has_game = studied->lines[0].length > 0;
    const button onward[] = {
        studied->line > 0
            ? (button){words(SAY_BACK_TO_THE_GAME), .action = action_of(REVIEW_MAIN_LINE)}
            : (button){words(SAY_SUMMARY), .action = action_of(REVIEW_SUMMARY)},
        {words(SAY_NEXT_MISTAKE), action_with(REVIEW_NEXT_FAULT, 1), .lit = true},
    };
    const button tools[] = {
        {words(SAY_START), action_of(REVIEW_TO_START), .icon = ICON_FIRST},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_FORWARD), action_of(ACTION_REDO), .icon = ICON_NEXT},
        {words(SAY_END), action_of(REVIEW_TO_END), .icon = ICON_LAST},
        MORE_TOOL,
    };
    const phrase_id title = !has_game           ? SAY_ANALYSIS
                            : studied->line > 0 ? SAY_WHAT_IF
                                                : SAY_ALL_MOVES;
    stage set =
        stage_begin(surface, area, &scene,
                    (stage_foot){onward, has_game ? COUNT_OF(onward) : 0, tools, COUNT_OF(tools)});
    page_top(surface, &set.first, words(title));
    if (!stage_is_cramped(surface)) {
        draw_chance(surface, &set.first, studied, &scene);
    }
    column *flow = stage_second_column(surface, &set);
    const bool side_by_side = flow->x > set.first.x;
    stage_notice(surface, flow);
    draw_card(surface, flow, studied, &scene);
    if (stage_is_cramped(surface)) {
        draw_chance(surface, flow, studied, &scene);
    }
    move_list_draw(surface, side_by_side && set.first.y < flow->y ? &set.first : flow, set.bottom,
                   &(move_list){studied->lines, studied->line_count, studied->line, studied->shown,
                                studied->review});
    stage_end(surface, &set);
}
