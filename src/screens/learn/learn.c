#include "screens/learn/learn.h"

#include "screens/lesson/lesson.h"
#include "screens/progress/progress.h"
#include "screens/puzzle/puzzle.h"
#include "screens/review/review.h"
#include "screens/setup/setup.h"
#include "ui/kit/page.h"
#include "words/coach.h"
#include "words/puzzle.h"

static void draw_lessons(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    for (uint32_t index = 0; index < lesson_count(player->kind); index++) {
        const coach_lesson lesson = lesson_get(player->kind, index);
        const bool done =
            progress_is_done(&player->progress, player->kind, EXERCISE_LESSON, lesson.id);
        const sentence number = words_number(index + 1);
        const sentence title = WORDS(SAY_NUMBERED, number.text, words_lesson_title(&lesson));
        widget_entry(surface, flow,
                     (entry){title.text, words_lesson_summary(&lesson),
                             action_with(LEARN_LESSON, (int32_t)index), done});
    }
}

static void draw_daily_puzzle(canvas *surface, column *flow)
{
    const view *shown = surface->view;
    const player_progress *learnt = &shown->player->progress;
    const uint32_t streak = progress_daily_streak(learnt, shown->today);
    const bool done = progress_has_solved_daily(learnt, shown->today);
    const sentence run = words_count(SAY_DAYS_IN_A_ROW, streak);
    widget_entry(surface, flow,
                 (entry){words(SAY_DAILY_PUZZLE),
                         streak > 0 ? run.text : words(SAY_ONE_EACH_DAY),
                         {LEARN_PUZZLE, 0, FROM_TODAY},
                         done});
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

static void draw_collection(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    coach_puzzle easiest;
    for (uint32_t first = 0, end; puzzle_get(player->kind, first, &easiest); first = end) {
        end = end_of_difficulty(player->kind, first, easiest.difficulty);
        uint32_t solved = 0;
        for (uint32_t index = first; index < end; index++) {
            solved += progress_is_done(&player->progress, player->kind, EXERCISE_PUZZLE, index);
        }
        const bool done = solved == end - first;
        const uint32_t next =
            done ? first : puzzle_next_unsolved(&player->progress, player->kind, first);
        const sentence figures[] = {words_number(solved), words_number(end - first)};
        const sentence detail = WORDS(SAY_SOLVED_OF, figures[0].text, figures[1].text);
        widget_entry(surface, flow,
                     (entry){words_difficulty(&easiest),
                             detail.text,
                             {LEARN_PUZZLE, (int32_t)next, FROM_COLLECTION},
                             done});
    }
}

static void draw_own_puzzles(canvas *surface, column *flow)
{
    const profile *player = surface->view->player;
    const game_progress *learnt = &player->progress.games[player->kind];
    flow->y += canvas_size(surface, SIZE_GAP);
    page_heading(surface, flow, words(SAY_YOUR_MISSED_WINS));
    page_body(surface, flow, words(SAY_ABOUT_MISSED_WINS));
    for (int32_t index = learnt->own_count - 1; index >= 0; index--) {
        const bool done = learnt->own[index].solved;
        const sentence number = words_number((uint64_t)index + 1);
        const sentence title = WORDS(SAY_MISSED_WIN, number.text);
        widget_entry(surface, flow,
                     (entry){title.text, "", {LEARN_PUZZLE, index, FROM_OWN_GAME}, done});
    }
}

static void draw_analysis_entries(canvas *surface, column *flow)
{
    widget_entry(surface, flow,
                 (entry){words(SAY_ANALYSE_THIS_GAME), words(SAY_ABOUT_ANALYSIS),
                         action_of(LEARN_ANALYSE), false});
    widget_entry(surface, flow,
                 (entry){words(SAY_SET_UP_A_POSITION), words(SAY_ABOUT_SETTING_UP),
                         action_of(LEARN_SET_UP), false});
}

static void draw(const void *state, canvas *surface, rect area)
{
    const learn_tab *tab = state;
    const option tabs[] = {
        {words(SAY_LESSONS), action_with(LEARN_TAB, TAB_LESSONS)},
        {words(SAY_PUZZLES), action_with(LEARN_TAB, TAB_PUZZLES)},
        {words(SAY_PAST_GAMES), action_with(LEARN_TAB, TAB_PAST_GAMES)},
        {words(SAY_ANALYSIS), action_with(LEARN_TAB, TAB_ANALYSIS)},
    };
    column flow = page_begin(surface, area, words(SAY_LEARN));
    widget_name_field(surface, words(SAY_GAME));
    widget_game_choice(surface, &flow);
    widget_name_field(surface, words(SAY_LEARN));
    widget_choice(surface, &flow, tabs, COUNT_OF(tabs), *tab);
    flow.y += canvas_size(surface, SIZE_GAP);
    switch (*tab) {
    case TAB_LESSONS:
        draw_lessons(surface, &flow);
        break;
    case TAB_PUZZLES:
        draw_daily_puzzle(surface, &flow);
        draw_collection(surface, &flow);
        draw_own_puzzles(surface, &flow);
        break;
    case TAB_PAST_GAMES:
        past_list_draw(surface, &flow, LEARN_REVIEW_PAST);
        break;
    case TAB_ANALYSIS:
        draw_analysis_entries(surface, &flow);
        break;
    }
    page_end(surface, &flow);
}

static void list_past_games(void *state, app *self)
{
    if (*(learn_tab *)state == TAB_PAST_GAMES) {
        app_world(self)->list_games(app_world(self)->context);
    }
}

static bool perform(void *state, app *self, action wanted)
{
    const nf_game kind = app_player(self)->kind;
    const board_scene on_board = app_board(self);
    if (wanted.kind == LEARN_TAB) {
        *(learn_tab *)state = (learn_tab)wanted.value;
        list_past_games(state, self);
    } else if (wanted.kind == LEARN_LESSON) {
        lesson_open(self, kind, (uint32_t)wanted.value);
    } else if (wanted.kind == LEARN_PUZZLE) {
        puzzle_open(self, kind, (puzzle_source)wanted.subject, (uint32_t)wanted.value);
    } else if (wanted.kind == LEARN_ANALYSE) {
        analysis_begin(self, &on_board.line);
    } else if (wanted.kind == LEARN_SET_UP) {
        setup_open(self, analysis_begin);
    } else if (wanted.kind == LEARN_REVIEW_PAST &&
               (size_t)wanted.value < app_view(self)->past->counts[kind]) {
        const past_game *row = &app_view(self)->past->rows[kind][wanted.value];
        const game played = past_game_load(row);
        review_begin(self, &played, is_own_game(row->against, &played));
    }
    return wanted.kind >= ACTION_OWN;
}

const screen learn_screen = {
    .state_size = sizeof(learn_tab),
    .draw = draw,
    .perform = perform,
    .entered = list_past_games,
};
