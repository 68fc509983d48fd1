/* The first and the last page of the guided review. */
#include "screens/review/walk.h"

#include "coach/review/remedy.h"
#include "ui/board/piece.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/graph.h"
#include "words/coach.h"

enum {
    GRAPH_HEIGHT = 72,
    SIDE_WIDTH = 148,
    SIDE_PADDING = 11,
    PICTURE_SIZE = 66,
    MOMENT_PADDING = 9
};

void walk_draw_graph(const walk *guided, canvas *surface, column *flow, int32_t units)
{
    const moment_list moments = walk_moments(guided);
    chance_graph graph = graph_of_review(guided->review, game_colour(&guided->played, NF_FIRST));
    graph_number_moments(&graph, &moments);
    graph.chosen = guided->page == PAGE_MOMENT ? guided->place + 1 : 0;
    graph_draw(surface, column_take(flow, canvas_margin_size(surface, units)), &graph,
               surface->theme->table);
    column_skip(surface, flow, SIZE_GAP);
}

/* Where two people played, or none, either side's moments can be chosen. */
static int32_t paint_side(canvas *surface, rect area, const void *context, int32_t index)
{
    const walk *guided = context;
    const nf_side side = (nf_side)index;
    const char *name = name_of_seat(&guided->played, side);
    const sentence percent = words_number(review_summary(guided->review, side).accuracy);
    const sentence accuracy = review_is_graded(guided->review)
                                  ? WORDS(SAY_ACCURACY_OF, percent.text)
                                  : words_whole(SAY_REVIEWING);
    const sentence spoken = WORDS(SAY_SPOKEN_IN_FIELD, name, accuracy.text);
    const int32_t padding = canvas_margin_size(surface, SIDE_PADDING);
    const int32_t size = canvas_margin_size(surface, 28);
    column text = {area.x + size + 2 * padding, area.y + padding,
                   area.width - size - 5 * padding / 2};
    if (game_lone_person(&guided->played) == NF_NOBODY) {
        card_open_option(surface, area, spoken.text, action_with(REVIEW_SIDE, index),
                         review_is_done(guided->review) && side == walk_pupil(guided));
    } else {
        card_open(surface, area);
    }
    piece_draw(surface,
               rect_around((point){area.x + padding + size / 2, rect_centre(area).y}, size, size),
               (piece){.colour = game_colour(&guided->played, side)});
    canvas_narrate(surface, spoken.text);
    text_row(surface, &text, text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text),
             name);
    text_row(surface, &text, text_caption(surface), accuracy.text);
    return text.y + padding - area.y;
}

static int32_t paint_moment(canvas *surface, rect area, const void *context, int32_t place)
{
    const walk *guided = context;
    const uint32_t index = walk_moments(guided).moves[place];
    const sentence number = words_number((uint64_t)place + 1);
    const sentence title =
        WORDS(SAY_NUMBERED, number.text,
              words_cause(reason_topic(&guided->review->judgements[index].played)).name);
    const sentence detail = words_moment(guided->review, index);
    const sentence label = WORDS(SAY_SPOKEN_IN_FIELD, title.text, detail.text);
    const int32_t padding = canvas_margin_size(surface, MOMENT_PADDING);
    const int32_t size = stage_is_cramped(surface) ? 0 : canvas_margin_size(surface, PICTURE_SIZE);
    const int32_t arrow = canvas_margin_size(surface, SIZE_ICON - 4);
    column text = {area.x + size + (size > 0 ? 7 : 4) * padding / 3, area.y + padding, 0};
    text.width = rect_right(area) - text.x - arrow - padding;
    game picture = guided->played;
    picture.shown = (uint8_t)(index + 1);
    card_open_button(surface, area, label.text, (action){REVIEW_MOMENT, place, 1});
    canvas_narrate(surface, label.text);
    if (size > 0) {
        board_draw_thumbnail(surface,
                             (rect){area.x + padding, rect_centre(area).y - size / 2, size, size},
                             &picture);
    }
    canvas_icon(surface, (point){rect_right(area) - padding - arrow / 2, rect_centre(area).y},
                arrow, ICON_NEXT, surface->theme->text);
    text_wrapped(surface, &text,
                 text_styled(surface, FACE_SEMIBOLD, TEXT_BODY, surface->theme->text), title.text);
    text_wrapped(surface, &text, text_caption(surface), detail.text);
    return larger(text.y - area.y + padding, size + 2 * padding);
}

/* The skills that the side showed, with how often. */
static void draw_what_went_well(const walk *guided, canvas *surface, column *flow)
{
    const nf_side pupil = walk_pupil(guided);
    const bool is_faultless = review_summary(guided->review, pupil).mistakes == 0;
    page_heading(surface, flow, words(SAY_WHAT_WENT_WELL));
    page_body(surface, flow, words(is_faultless ? SAY_NOT_ONE_MISTAKE : SAY_NO_MOMENT));
    for (skill_kind skill = 0; skill < SKILL_COUNT; skill++) {
        const skill_count count = review_skill(guided->review, pupil, skill);
        if (count.chances > 0 && 2 * count.taken > count.chances) {
            const sentence share = words_share(count.taken, count.chances);
            const sentence line = WORDS(SAY_SKILL_SHOWN, words_skill(skill), share.text);
            text_paragraph(surface, flow, text_aside(surface), line.text);
        }
    }
    column_skip(surface, flow, SIZE_GAP / 2);
}

static void draw_best_move(const walk *guided, canvas *surface, column *flow)
{
    const audience reader = audience_of(&guided->played);
    uint32_t index;
    if (review_best_move(guided->review, walk_pupil(guided), &index)) {
        const sentence said = words_best_move(guided->review, index, reader);
        canvas_narrate(surface, said.text);
        link_draw(surface, flow,
                  (button){said.text, action_of(REVIEW_BEST_MOVE), .icon = ICON_CROWN});
        column_skip(surface, flow, SIZE_GAP); /* which the stage takes for empty room */
    }
}

static void draw_overview(const walk *guided, canvas *surface, column *flow)
{
    card_draw_grid(surface, flow, (card_grid){paint_side, guided, SIDE_COUNT, SIDE_WIDTH});
    text_row(surface, flow, text_caption(surface), words(SAY_WHO_WAS_AHEAD));
    column_skip(surface, flow, 3);
    walk_draw_graph(guided, surface, flow, GRAPH_HEIGHT);
}

static stage begin_page(const walk *guided, canvas *surface, rect area, stage_foot foot)
{
    board_scene scene = scene_of(&guided->played);
    scene.awaits_person = false;
    return stage_begin(surface, area, &scene, foot);
}

void summary_draw(const walk *guided, canvas *surface, rect area)
{
    static const phrase_id headings[MOST_MOMENTS] = {SAY_ONE_MOMENT, SAY_TWO_MOMENTS,
                                                     SAY_THREE_MOMENTS};
    const moment_list moments = walk_moments(guided);
    const bool is_done = review_is_done(guided->review);
    const bool has_walk = !is_done || moments.count > 0;
    const button onward[] = {
        has_walk ? (button){words(moments.count == 1 ? SAY_WALK_ONE : SAY_WALK_THEM),
                            action_with(REVIEW_MOMENT, 0), .lit = true}
                 : (button){words(SAY_NEXT_GAME), action_of(REVIEW_NEXT_GAME), .lit = true},
        {words(SAY_SEE_ALL_MOVES), .action = action_of(REVIEW_ALL_MOVES)},
    };
    stage set = begin_page(guided, surface, area, (stage_foot){onward, COUNT_OF(onward), NULL, 0});
    page_top(surface, &set.first, words(SAY_REVIEW));
    if (!stage_is_cramped(surface)) {
        draw_overview(guided, surface, &set.first);
    }
    column *flow = stage_second_column(surface, &set);
    stage_notice(surface, flow);
    if (!is_done) {
        page_body(surface, flow, words(SAY_SEEKING_KEY_MOMENT));
    } else if (moments.count == 0) {
        draw_what_went_well(guided, surface, flow);
    } else {
        page_heading(surface, flow, words(headings[moments.count - 1]));
        card_draw_grid(surface, flow,
                       (card_grid){paint_moment, guided, moments.count, DEFAULT_WIDTH});
        flow->y -= card_gap(surface);
    }
    if (is_done) {
        draw_best_move(guided, surface, flow);
    }
    if (stage_is_cramped(surface)) {
        column_skip(surface, flow, SIZE_GAP / 2);
        draw_overview(guided, surface, flow);
    }
    stage_end(surface, &set);
}

void ending_draw(const walk *guided, canvas *surface, rect area)
{
    const moment_list moments = walk_moments(guided);
    const nf_game kind = game_kind(&guided->played);
    const cause_kind cause =
        reason_topic(&guided->review->judgements[moments.moves[moments.key]].played);
    const coach_remedy remedy = remedy_for_cause(kind, cause);
    const coach_lesson lesson = lesson_get(kind, remedy.lesson);
    const sentence lesson_title = WORDS(SAY_LESSON_CALLED, words_lesson_title(&lesson));
    const button onward = {words(SAY_NEXT_GAME), action_of(REVIEW_NEXT_GAME), .lit = true};
    const button tools[] = {
        {words(SAY_SUMMARY), action_of(REVIEW_SUMMARY), .icon = ICON_FIRST},
        {words(SAY_BACK), action_with(REVIEW_MOMENT, moments.count - 1), .icon = ICON_PREVIOUS},
        {words(SAY_ALL_MOVES), action_of(REVIEW_ALL_MOVES), .icon = ICON_REVIEW},
    };
    const coach_card card = {
        ICON_HINT,
        words_whole(SAY_ONE_THING),
        surface->theme->caution,
        {words_plain(words_cause(cause).advice)},
        .links = {{lesson_title.text, action_with(REVIEW_LESSON, (int32_t)remedy.lesson),
                   .icon = ICON_LEARN},
                  {words(SAY_PRACTISE_IT),
                   {ACTION_PRACTISE, remedy.motifs, (int32_t)kind},
                   .icon = ICON_PUZZLES}},
    };
    stage set = begin_page(guided, surface, area, (stage_foot){&onward, 1, tools, COUNT_OF(tools)});
    page_top(surface, &set.first, words(SAY_WALK_DONE));
    if (!stage_is_cramped(surface)) {
        walk_draw_graph(guided, surface, &set.first, GRAPH_HEIGHT);
    }
    coach_card_draw(surface, &set.first, &card);
    draw_best_move(guided, surface, stage_second_column(surface, &set));
    stage_end(surface, &set);
}
