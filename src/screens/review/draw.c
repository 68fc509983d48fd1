/* The review as it is seen: the marks on its board, and its panel. */
#include "screens/review/study.h"

#include "screens/menu/menu.h"
#include "screens/review/review.h"
#include "ui/board/piece.h"
#include "ui/kit/card.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/graph.h"
#include "ui/panel/legend.h"
#include "ui/panel/stage.h"

enum { GRAPH_HEIGHT = 60, COMPACT_GRAPH_HEIGHT = 40, SIDE_WIDTH = 148, SIDE_PADDING = 8 };

board_scene study_scene(const void *state, const view *shown)
{
    const study *studied = state;
    const game line = study_board(studied);
    const move_judgement *judged = study_judgement(studied);
    board_scene scene = scene_of(&line);
    (void)shown;
    scene.copies_whole_line = true;
    scene.steps = !study_is_seeking(studied);
    if (study_is_seeking(studied)) {
        return scene;
    }
    scene.analysis = scene.awaits_person ? study_analysis(studied, studied->shown) : NULL;
    if (judged != NULL) {
        scene_explain(&scene, judged);
    }
    /* A slip gets the board to itself: what should have been played, and what follows. */
    const bool is_slip = !grade_is_good(scene.badge);
    scene.tinted = !is_slip && !study_shows_an_attempt(studied);
    if (judged != NULL && is_slip && !studied->withholds) {
        scene.better = judged->best.move;
    }
    return scene;
}

static int32_t paint_side(canvas *surface, rect area, const void *context, int32_t index)
{
    const study *studied = context;
    const nf_side side = (nf_side)index;
    const bool done = review_is_done(studied->review);
    const side_summary summary = review_summary(studied->review, side);
    const sentence percent = words_number(summary.accuracy);
    const sentence accuracy =
        done ? WORDS(SAY_ACCURACY_OF, percent.text) : words_whole(SAY_REVIEWING);
    const sentence mistakes = summary.mistakes > 0 ? words_count(SAY_MISTAKES, summary.mistakes)
                              : done               ? words_whole(SAY_NO_MISTAKES)
                                                   : words_plain("");
    const sentence figures =
        WORDS(SAY_ENTRY, name_of_seat(&studied->lines[0], side), accuracy.text, mistakes.text);
    const int32_t padding = canvas_margin_size(surface, SIDE_PADDING);
    const int32_t size = canvas_margin_size(surface, 30);
    column text = {area.x + size + 5 * padding / 2, area.y + padding,
                   area.width - size - 3 * padding};
    card_open(surface, area);
    piece_draw(
        surface,
        rect_around((point){area.x + 5 * padding / 4 + size / 2, rect_centre(area).y}, size, size),
        (piece){.colour = studied->lines[0].seats[side].colour});
    canvas_narrate(surface, figures.text);
    text_row(surface, &text, text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text),
             name_of_seat(&studied->lines[0], side));
    text_row(surface, &text, text_caption(surface), accuracy.text);
    text_row(surface, &text, text_caption(surface), mistakes.text);
    return text.y + padding - area.y;
}

/* The outlook on the board for one side, which is the same all through the game. */
static sentence outlook_for(const study *studied, const board_scene *scene, nf_side side)
{
    static const phrase_id proved[] = {[NF_PROVED_LOSS] = SAY_STANDS_LOST,
                                       [NF_PROVED_DRAW] = SAY_STANDS_DRAWN,
                                       [NF_PROVED_WIN] = SAY_STANDS_WON};
    const move_judgement *judged = study_judgement(studied);
    const bool is_own = (nf_position_mover(&scene->position) == side) == (judged == NULL);
    move_outlook outlook;
    if (judged != NULL) {
        outlook = (move_outlook){judged->chance_after, .verdict = (uint8_t)judged->verdict_after};
    } else if (scene->analysis != NULL) {
        outlook = (move_outlook){analysis_best(scene->analysis)->chance,
                                 .verdict = (uint8_t)analysis_verdict(scene->analysis)};
    } else {
        return words_plain("");
    }
    if (outlook.verdict != NF_UNPROVED) {
        return words_whole(
            proved[is_own ? outlook.verdict : NF_PROVED_LOSS + NF_PROVED_WIN - outlook.verdict]);
    }
    const uint32_t percent = name_percent(&outlook);
    const sentence number = words_number(is_own ? percent : 100 - percent);
    return WORDS(SAY_PERCENT, number.text);
}

static void draw_chance(canvas *surface, column *flow, const study *studied,
                        const board_scene *scene)
{
    const audience reader = audience_of(&studied->lines[0]);
    const nf_side red = reader.white_first ? NF_SECOND : NF_FIRST;
    const nf_side side = reader.you != NF_NOBODY ? reader.you : red;
    const sentence outlook = outlook_for(studied, scene, side);
    const sentence line = ABOUT(reader, side, SAY_CHANCE_OF, outlook.text);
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

static void draw_sides(canvas *surface, column *flow, const study *studied)
{
    if (studied->lines[0].length > 0) {
        card_draw_grid(surface, flow, (card_grid){paint_side, studied, COLOUR_COUNT, SIDE_WIDTH});
    }
}

void study_draw(const void *state, canvas *surface, rect area)
{
    const study *studied = state;
    const board_scene scene = study_scene(state, surface->view);
    const button onward[] = {
        {words(study_pupil(studied) != NF_NOBODY ? SAY_MY_NEXT_MISTAKE : SAY_NEXT_MISTAKE),
         action_with(REVIEW_NEXT_FAULT, 1), .lit = true},
        {words(SAY_BACK_TO_THE_GAME), .action = action_of(REVIEW_MAIN_LINE)},
    };
    const button tools[] = {
        {words(SAY_START), action_of(REVIEW_TO_START), .icon = ICON_FIRST},
        {words(SAY_BACK), action_of(ACTION_UNDO), .icon = ICON_PREVIOUS},
        {words(SAY_FORWARD), action_of(ACTION_REDO), .icon = ICON_NEXT},
        {words(SAY_END), action_of(REVIEW_TO_END), .icon = ICON_LAST},
        MORE_TOOL,
    };
    const size_t onward_count = studied->lines[0].length == 0 ? 0 : studied->line > 0 ? 2 : 1;
    const phrase_id title = studied->lines[0].length == 0 ? SAY_ANALYSIS
                            : studied->line > 0           ? SAY_WHAT_IF
                                                          : SAY_REVIEW;
    const bool cramped = !surface->tall && (surface->compact || surface->enlargement > 1);
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){onward, onward_count, tools, COUNT_OF(tools)});
    page_top(surface, &set.first, words(title));
    if (!cramped) {
        draw_sides(surface, &set.first, studied);
        draw_chance(surface, &set.first, studied, &scene);
    }
    column *flow = stage_second_column(surface, &set);
    const bool side_by_side = flow->x > set.first.x;
    stage_notice(surface, flow);
    study_draw_card(surface, flow, studied, &scene);
    legend_draw(surface, flow, &scene, audience_of(&studied->lines[0]));
    if (cramped) {
        draw_chance(surface, flow, studied, &scene);
        draw_sides(surface, flow, studied);
    }
    move_list_draw(surface, side_by_side && set.first.y < flow->y ? &set.first : flow, set.bottom,
                   &(move_list){studied->lines, studied->line_count, studied->line, studied->shown,
                                studied->review});
    stage_end(surface, &set);
}
