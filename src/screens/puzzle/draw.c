/* What the puzzle screen shows. */
#include "screens/puzzle/state.h"

#include "coach/puzzle/collection.h"
#include "screens/puzzle/puzzle.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "ui/panel/stage.h"
#include "ui/panel/trend.h"
#include "words/coach.h"
#include "words/errors.h"
#include "words/puzzle.h"

#include <ninefold/notation.h>

#include <stdlib.h>
#include <string.h>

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
    scene.awaits_person &= !set_is_over(solving->set);
    scene.chalk.boards |= named_boards(solving);
    if (solving->played != NF_NO_MOVE && task->board.shown == 0 && !set_is_over(solving->set)) {
        marks_add(&scene.chalk, solving->played);
    }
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

/* It leads back to where the puzzles were opened from, which has the next thing to do. */
static button done_button(void)
{
    return (button){words(SAY_DONE), action_with(ACTION_BACK, 2), .lit = true};
}

static void draw_end_of_set(canvas *surface, column *flow, const puzzle_state *solving)
{
    const puzzle_set set = solving->set;
    const sentence share = words_share(set.flawless, set.size);
    const coach_card card = {
        ICON_FLAG,
        WORDS(SAY_SET_COUNT, share.text),
        surface->theme->praise,
        {words_whole(set.flawless == set.size       ? SAY_SET_FLAWLESS
                     : 2 * set.flawless >= set.size ? SAY_SET_GOOD
                                                    : SAY_SET_HARD)},
        .buttons = {done_button(), {words(SAY_ANOTHER_SET), .action = action_of(ACTION_CONTINUE)}},
        .button_count = 2,
        .since = solving->answered_at};
    coach_card_draw(surface, flow, &card);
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
    const bool is_daily = solving->source == FROM_TODAY;
    const bool is_last = solving->set.place + 1 == solving->set.size;
    if (stuck) {
        card.buttons[card.button_count++] =
            (button){words(SAY_TRY_AGAIN), action_of(PUZZLE_TRY_AGAIN), .lit = true};
    } else if (solving->task.phase == PHASE_SOLVED) {
        if (is_daily && !puzzle_is_outdated(solving, surface->view)) {
            card.buttons[card.button_count++] = done_button();
        }
        card.buttons[card.button_count++] =
            (button){words(is_last ? SAY_END_THE_SET : SAY_NEXT_PUZZLE), action_of(ACTION_CONTINUE),
                     .lit = !is_daily};
    }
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

static void paint_ratings(canvas *surface, column *inside, const void *context)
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
    card_figures(surface, inside, figures, COUNT_OF(figures));
    if (own->latest.games > 1) {
        column_skip(surface, inside, SIZE_GAP);
        trend_draw(surface, column_take(inside, canvas_margin_size(surface, TREND_HEIGHT)), own);
    }
}

static sentence theme_of(const puzzle_state *solving, const view *shown)
{
    if (solving->source == FROM_TODAY) {
        return puzzle_is_outdated(solving, shown) ? name_of_date(solving->day, shown->today)
                                                  : words_whole(SAY_TODAYS_PUZZLE);
    }
    for (puzzle_motif motif = 0; motif < MOTIF_COUNT; motif++) {
        if (solving->motifs == motif_alone(motif)) {
            return words_plain(words_motif(motif));
        }
    }
    return words_whole(solving->source == FROM_OWN_GAME ? SAY_OWN_MISTAKES_TITLE
                                                        : SAY_MIXED_PUZZLES);
}

static bool comes_from(const puzzle_state *solving, const past_game *ended)
{
    const nf_move *played = memchr(ended->moves, solving->played, ended->length);
    nf_position position = ended->start;
    for (const nf_move *move = ended->moves; played != NULL && move < played; move++) {
        nf_position_play(&position, *move);
    }
    return played != NULL && nf_position_equal(&position, &solving->puzzle.position);
}

/* A mistake that came in a transfer code has no game on this machine. */
static sentence origin_of(const puzzle_state *solving, const view *shown)
{
    const nf_game kind = game_kind(&solving->task.board);
    const nf_move_name played = nf_move_write(solving->played);
    for (size_t age = 0; shown->past != NULL && age < shown->past->counts[kind]; age++) {
        const past_game *ended = &shown->past->rows[kind][age];
        if (comes_from(solving, ended)) {
            const seat rival = ended->seats[game_mover_at(&solving->task.board, 1)];
            const sentence date = name_of_date(ended->day, shown->today);
            return WORDS(SAY_FROM_GAME_AGAINST,
                         rival.kind == SEAT_ENGINE ? name_of_level(rival.level) : words(SAY_FRIEND),
                         date.text, played.text);
        }
    }
    return WORDS(SAY_YOU_PLAYED, played.text);
}

static void draw_task(canvas *surface, column *flow, const puzzle_state *solving)
{
    const puzzle_set set = solving->set;
    const bool is_solved = solving->task.phase == PHASE_SOLVED && !set_is_over(set);
    const sentence subject = theme_of(solving, surface->view);
    const sentence goal = goal_of(solving);
    page_top(surface, flow, is_solved ? words(SAY_ANSWER_SOLVED) : subject.text);
    if (set.size > 0) {
        const sentence place = words_share((uint32_t)smaller(set.place + 1, set.size), set.size);
        text_paragraph(surface, flow, text_caption(surface), place.text);
        column_skip(surface, flow, 4);
        exercise_draw_count(surface, flow, (uint32_t)set.place + is_solved, set.size);
    }
    if (set_is_over(set)) {
        return;
    }
    page_heading(surface, flow, goal.text);
    if (solving->played != NF_NO_MOVE) {
        const nf_move_name played = nf_move_write(solving->played);
        const sentence said = origin_of(solving, surface->view);
        const text_accent accents[] = {{played.text, INK_BLUE_CHALK}, {0}};
        text_style style = text_aside(surface);
        style.accents = accents;
        text_paragraph(surface, flow, style, said.text);
        column_skip(surface, flow, SIZE_GAP / 2);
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
    (set_is_over(solving->set) ? draw_end_of_set : draw_remark)(surface, &set.first, solving);
    if (puzzle_is_outdated(solving, surface->view)) {
        draw_new_day(surface, &set.first);
    }
    if (solving->puzzle.shipped && game_kind(&solving->task.board) == NF_ULTIMATE) {
        card_draw(surface, stage_second_column(surface, &set), paint_ratings, solving);
    }
    stage_end(surface, &set);
}
