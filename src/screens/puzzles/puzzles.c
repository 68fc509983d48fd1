#include "screens/puzzles/puzzles.h"

#include "screens/exercise/exercise.h"
#include "screens/puzzle/puzzle.h"
#include "ui/kit/names.h"
#include "ui/kit/page.h"
#include "ui/panel/cards.h"
#include "words/puzzle.h"

enum { DAILY_PICTURE = 270, DAY_SIZE = 26, DAY_PITCH = 33 };

static game picture_of(const nf_position *position)
{
    return exercise_at(position, PHASE_ASKING).board;
}

/* A disc for each day of this week, ticked where it is part of the run. */
static void draw_week(canvas *surface, column *flow, uint32_t streak, bool done_today)
{
    const uint32_t today = surface->view->today;
    const int32_t pitch = smaller(canvas_size(surface, DAY_PITCH), flow->width / DAYS_IN_A_WEEK);
    const int32_t size = pitch * DAY_SIZE / DAY_PITCH;
    const rect letters = column_take(flow, text_line_height(text_caption(surface).font));
    const rect discs = column_take(flow, size);
    for (int32_t weekday = 0; weekday < DAYS_IN_A_WEEK; weekday++) {
        const int32_t ago = (int32_t)weekday_of(today) - weekday;
        const bool done = ago >= !done_today && (uint32_t)(ago - !done_today) < streak;
        const rect disc = {discs.x + weekday * pitch, discs.y, size, size};
        text_centred(surface, (rect){disc.x, letters.y, size, letters.height},
                     text_caption(surface),
                     (const char[]){words(SAY_WEEKDAY_LETTERS)[weekday], '\0'});
        canvas_box(surface, disc, size, done ? surface->theme->praise : surface->theme->card_lit);
        if (done) {
            canvas_icon(surface, rect_centre(disc), size * 2 / 3, ICON_CHECK,
                        surface->theme->table);
        } else if (ago == 0) {
            canvas_outline(surface, disc, size, size / 13, surface->theme->text);
        }
    }
}

static int32_t paint_daily(canvas *surface, rect area, const void *context, int32_t index)
{
    const view *shown = surface->view;
    const profile *player = context;
    const uint32_t streak = progress_daily_streak(&player->progress, shown->today);
    const bool done = progress_has_solved_daily(&player->progress, shown->today);
    coach_puzzle puzzle;
    puzzle_get(player->kind, puzzle_of_day(player->kind, shown->today), &puzzle);
    const game picture = picture_of(&puzzle.position);
    const sentence day = name_of_day(shown->today);
    const sentence goal = words_puzzle_goal(&puzzle);
    const sentence run =
        streak > 0 ? words_count(SAY_DAYS_IN_A_ROW, streak) : words_whole(SAY_ONE_EACH_DAY);
    const button solve = {
        words(done ? SAY_SOLVE_AGAIN : SAY_SOLVE_IT), {PUZZLES_OPEN, 0, FROM_TODAY}, .lit = !done};
    column inside = card_open(surface, area);
    column text = card_picture(surface, &inside, &picture, DAILY_PICTURE);
    (void)index;
    text_row(surface, &text, text_caption(surface), day.text);
    page_heading(surface, &text, words(SAY_DAILY_PUZZLE));
    page_body(surface, &text, goal.text);
    draw_week(surface, &text, streak, done);
    column_skip(surface, &text, 6);
    text_paragraph(surface, &text, text_caption(surface), run.text);
    column_skip(surface, &text, SIZE_GAP);
    card_sink(surface, area, &text, canvas_size(surface, SIZE_BUTTON));
    text.width = smaller(text.width, canvas_size(surface, 260));
    widget_buttons(surface, &text, &solve, 1);
    card_join(&inside, &text);
    return card_height(surface, area, &inside);
}

/* The collection rises in difficulty, so a bisection finds where each grade ends. */
static uint32_t end_of_difficulty(nf_game kind, uint32_t first, uint8_t difficulty)
{
    uint32_t end = puzzle_count(kind);
    while (first < end) {
        const uint32_t middle = (first + end) / 2;
        coach_puzzle puzzle;
        if (puzzle_get(kind, middle, &puzzle) && puzzle.difficulty <= difficulty) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    return end;
}

static int32_t paint_difficulty(canvas *surface, rect area, const void *context, int32_t index)
{
    const profile *player = context;
    const uint32_t first = end_of_difficulty(player->kind, 0, (uint8_t)index);
    const uint32_t end = end_of_difficulty(player->kind, first, (uint8_t)(index + 1));
    if (first == end) {
        return 0;
    }
    uint32_t solved = 0;
    for (uint32_t number = first; number < end; number++) {
        solved += progress_is_done(&player->progress, player->kind, EXERCISE_PUZZLE, number);
    }
    const bool done = solved == end - first;
    const uint32_t next =
        done ? first : puzzle_next_unsolved(&player->progress, player->kind, first);
    const sentence figures[] = {words_number(solved), words_number(end - first)};
    coach_puzzle puzzle;
    puzzle_get(player->kind, next, &puzzle);
    return picture_card_paint(
        surface, area,
        &(picture_card){picture_of(&puzzle.position),
                        words_plain(words_difficulty(&puzzle)),
                        WORDS(SAY_SOLVED_OF, figures[0].text, figures[1].text),
                        {PUZZLES_OPEN, (int32_t)next, FROM_COLLECTION},
                        done,
                        true,
                        (float)solved / (float)(end - first)});
}

static int32_t paint_own(canvas *surface, rect area, const void *context, int32_t index)
{
    const game_progress *learnt = context;
    const int32_t newest_first = learnt->own_count - 1 - index;
    const own_puzzle *own = &learnt->own[newest_first];
    const sentence number = words_number((uint64_t)newest_first + 1);
    return picture_card_paint(surface, area,
                              &(picture_card){picture_of(&own->position),
                                              WORDS(SAY_MISSED_WIN, number.text),
                                              .action = {PUZZLES_OPEN, newest_first, FROM_OWN_GAME},
                                              .is_done = own->solved});
}

static void draw(const void *state, canvas *surface, rect area)
{
    const profile *player = surface->view->player;
    const game_progress *learnt = &player->progress.games[player->kind];
    coach_puzzle hardest;
    puzzle_get(player->kind, puzzle_count(player->kind) - 1, &hardest);
    column flow = page_begin(surface, area, words(SAY_PUZZLES), true);
    (void)state;
    card_draw(surface, &flow, paint_daily, player);
    card_draw_grid(surface, &flow,
                   (card_grid){paint_difficulty, player, hardest.difficulty, PICTURE_CARD_WIDTH});
    if (learnt->own_count > 0) {
        page_heading(surface, &flow, words(SAY_YOUR_MISSED_WINS));
        page_body(surface, &flow, words(SAY_ABOUT_MISSED_WINS));
        card_draw_grid(surface, &flow,
                       (card_grid){paint_own, learnt, learnt->own_count, PICTURE_CARD_WIDTH});
    }
    page_end(surface, &flow);
}

static bool perform(void *state, app *self, action wanted)
{
    (void)state;
    if (wanted.kind == PUZZLES_OPEN) {
        puzzle_open(self, app_player(self)->kind, (puzzle_source)wanted.subject,
                    (uint32_t)wanted.value);
    }
    return wanted.kind == PUZZLES_OPEN;
}

const screen puzzles_screen = {.draw = draw, .perform = perform};
