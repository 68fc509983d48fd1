/* What the puzzle screen shows. */
#include "screens/puzzle/state.h"

#include "coach/puzzle/collection.h"
#include "screens/puzzle/puzzle.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/stage.h"
#include "ui/panel/trend.h"
#include "words/coach.h"
#include "words/errors.h"
#include "words/puzzle.h"

#include <ninefold/notation.h>

#include <stdlib.h>

enum { TREND_HEIGHT = 110 };

/* The boards that the card names. An idea is about the position after the first move. */
static uint16_t named_boards(const puzzle_state *solving)
{
    uint32_t boards = 0;
    if (solving->task.phase == PHASE_SOLVED && solving->task.board.shown == 1 &&
        solving->task.explained.shown <= 1) {
        boards = 1u << solving->idea.boards[0] | 1u << solving->idea.boards[1];
    }
    return game_kind(&solving->task.board) == NF_CLASSIC || game_is_over(&solving->task.board)
               ? 0
               : (uint16_t)(boards & ~(1u << NF_ANY_BOARD));
}

board_scene puzzle_scene(const void *state, const view *shown)
{
    const puzzle_state *solving = state;
    const exercise_task *task = &solving->task;
    const bool has_replied = task->reply == NF_NO_MOVE;
    (void)shown;
    board_scene scene = exercise_scene(task);
    scene.awaits_person &=
        task->phase == PHASE_ASKING || (task->phase == PHASE_RIGHT && has_replied);
    scene.chalk.boards |= named_boards(solving);
    if (solving->hint == HINTED_MOVE) {
        marks_add(&scene.suggested, solving->best);
    }
    return scene;
}

static sentence afterword(const puzzle_state *solving, const view *shown)
{
    if (solving->source == FROM_OWN_GAME) {
        return solving->stumbled ? words_count(SAY_MISTAKE_RETURNS, OWN_PUZZLE_REST_DAYS)
                                 : words_whole(SAY_MISTAKE_MENDED);
    }
    if (puzzle_is_outdated(solving, shown)) {
        return words_whole(SAY_DAILY_DONE_LATE);
    }
    return solving->streak > 0 ? words_count(SAY_DAILY_DONE, solving->streak) : words_plain("");
}

/* Its icon and words alone. It has no icon while there is nothing to say. */
static coach_card card_of(const puzzle_state *solving, const view *shown)
{
    if (solving->hint == HINTED_MOTIF) {
        return (coach_card){ICON_HINT, words_plain(words_motif(solving->idea.motif)),
                            .paragraphs = {words_plain(words_about_motif(solving->idea.motif)),
                                           words_whole(SAY_HINT_AGAIN)}};
    }
    if (solving->hint == HINTED_MOVE) {
        const nf_move_name best = nf_move_write(solving->best);
        return (coach_card){ICON_HINT, WORDS(SAY_HINT_HEADING, best.text),
                            .paragraphs = {words_whole(SAY_PUZZLE_HINTED)}};
    }
    switch (solving->task.phase) {
    case PHASE_FAILED:
        return (coach_card){ICON_CLOSE, words_error(&(nf_error){.status = solving->failure}),
                            .since = 0};
    case PHASE_WRONG:
        return (coach_card){ICON_CLOSE,
                            words_whole(solving->answer.outcome == ATTEMPT_WRONG
                                            ? SAY_ANSWER_WRONG
                                            : SAY_ANSWER_UNSURE),
                            .paragraphs = {words_puzzle_answer(&solving->answer)}};
    case PHASE_RIGHT:
        return (coach_card){
            ICON_CHECK,
            words_whole(solving->took_longer_way ? SAY_ANSWER_IS_SLOWER : SAY_ANSWER_IS_RIGHT),
            .paragraphs = {words_puzzle_answer(&solving->answer)}};
    case PHASE_SOLVED:
        return (coach_card){
            ICON_CHECK, words_plain(words_motif(solving->idea.motif)),
            .paragraphs = {words_puzzle_idea(&solving->idea), afterword(solving, shown)}};
    default:
        return (coach_card){.icon = NO_ICON};
    }
}

static sentence goal_of(const puzzle_state *solving)
{
    if (solving->puzzle.moves > 0) {
        return words_puzzle_goal(&solving->puzzle);
    }
    return words_plain(solving->task.phase == PHASE_PREPARING ? words(SAY_THINKING) : "");
}

static void draw_remark(canvas *surface, column *flow, const puzzle_state *solving)
{
    coach_card card = card_of(solving, surface->view);
    const board_scene scene = puzzle_scene(solving, surface->view);
    coach_card_name(surface, &card, &scene);
    if (solving->task.explained.shown > 0) {
        card.line = &solving->task.explained;
        card.reader = exercise_reader(&solving->task);
    }
    const bool stuck = card.icon == ICON_CLOSE;
    card.shade = stuck ? surface->theme->notice : surface->theme->praise;
    card.buttons[0] = (button){words(stuck ? SAY_TRY_AGAIN : SAY_NEXT_PUZZLE),
                               action_of(stuck ? PUZZLE_TRY_AGAIN : ACTION_CONTINUE),
                               .lit = stuck || !puzzle_is_outdated(solving, surface->view)};
    card.button_count = stuck || solving->task.phase == PHASE_SOLVED;
    if (solving->task.phase == PHASE_SOLVED && solving->task.board.length > 1) {
        card.buttons[card.button_count++] =
            (button){words(SAY_SHOW_IDEA), action_of(PUZZLE_SHOW_IDEA), .lit = false};
    }
    card.since = solving->answered_at;
    if (card.icon != NO_ICON) {
        coach_card_draw(surface, flow, &card);
    }
}

static void draw_new_day(canvas *surface, column *flow)
{
    const coach_card card = {
        ICON_PUZZLES, words_whole(SAY_NEW_DAY), surface->theme->text,
        .buttons = {{words(SAY_TODAYS_PUZZLE), action_of(PUZZLE_OPEN_TODAYS), .lit = true}},
        .button_count = 1};
    coach_card_draw(surface, flow, &card);
}

static int32_t paint_ratings(canvas *surface, rect area, const void *context, int32_t index)
{
    const puzzle_state *solving = context;
    const rating_history *own = &surface->view->player->progress.puzzle_rating;
    const uint32_t points = own->latest.points;
    const int32_t change = (int32_t)points - (int32_t)solving->points_before;
    const sentence size = words_number((uint64_t)abs(change));
    const figure figures[] = {
        {.value = words_number(puzzle_label_of(NF_ULTIMATE, solving->index).rating),
         .caption = words_whole(SAY_THIS_PUZZLE)},
        {.value = words_number(points),
         .caption = change == 0 ? words_whole(SAY_YOU_IN_PUZZLES)
                                : WORDS(change > 0 ? SAY_YOU_GAINED : SAY_YOU_DROPPED, size.text)},
    };
    (void)index;
    column inside = card_open(surface, area);
    card_figures(surface, &inside, figures, COUNT_OF(figures));
    if (own->latest.games > 1) {
        column_skip(surface, &inside, SIZE_GAP);
        trend_draw(surface, column_take(&inside, canvas_margin_size(surface, TREND_HEIGHT)), own);
    }
    return card_height(surface, area, &inside);
}

static sentence title_of(const puzzle_state *solving, const view *shown)
{
    const sentence number = words_number(solving->index + 1);
    if (solving->task.phase == PHASE_SOLVED) {
        return words_whole(SAY_ANSWER_SOLVED);
    }
    return solving->source == FROM_COLLECTION || puzzle_is_outdated(solving, shown)
               ? WORDS(SAY_PUZZLE_NUMBER, number.text)
               : words_whole(solving->source == FROM_TODAY ? SAY_TODAYS_PUZZLE
                                                           : SAY_FROM_YOUR_GAME);
}

static void draw_task(canvas *surface, column *flow, const puzzle_state *solving)
{
    const sentence title = title_of(solving, surface->view);
    const sentence goal = goal_of(solving);
    page_top(surface, flow, title.text);
    page_heading(surface, flow, goal.text);
    if (solving->played != NF_NO_MOVE) {
        const nf_move_name played = nf_move_write(solving->played);
        const sentence said = WORDS(SAY_YOU_PLAYED, played.text);
        page_body(surface, flow, said.text);
    } else if (solving->puzzle.goal == PUZZLE_ESTIMATE && solving->puzzle.shipped) {
        page_body(surface, flow, words(SAY_PUZZLE_IS_ESTIMATE));
    }
    column_skip(surface, flow, SIZE_GAP / 2);
    stage_notice(surface, flow);
}

void puzzle_draw(const void *state, canvas *surface, rect area)
{
    const puzzle_state *solving = state;
    const button tools[] = {
        {words(SAY_HINT), action_of(ACTION_HINT), .icon = ICON_HINT},
        {words(SAY_ANALYSE), action_of(PUZZLE_ANALYSE), .icon = ICON_REVIEW},
        {words(SAY_NEXT_PUZZLE), action_with(ACTION_CONTINUE, 1), .icon = ICON_NEXT},
    };
    const board_scene scene = puzzle_scene(state, surface->view);
    stage set = stage_begin(surface, area, &scene,
                            (stage_foot){.tools = tools, .tool_count = COUNT_OF(tools)});
    draw_task(surface, &set.first, solving);
    draw_remark(surface, &set.first, solving);
    if (puzzle_is_outdated(solving, surface->view)) {
        draw_new_day(surface, &set.first);
    }
    if (solving->puzzle.shipped && game_kind(&solving->task.board) == NF_ULTIMATE) {
        card_draw(surface, stage_second_column(surface, &set), paint_ratings, solving);
    }
    stage_end(surface, &set);
}
