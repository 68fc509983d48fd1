#include "app/tour.h"

#include "app/games.h"
#include "app/returning.h"
#include "app/solving.h"
#include "app/tour_coach.h"
#include "app/tour_people.h"
#include "coach/lesson.h"

#include <errno.h>

static void first_start(table *desk, int variant)
{
    table_choose(desk, variant % 2, variant / 2);
}

static void refused_click(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, variant);
    table_play(desk, "f6 i9");
    table_click(desk, "a1");
}

static void hint(table *desk, int variant)
{
    table_choose(desk, variant > 0, OPPONENT_COMPUTER);
    table_play(desk, variant == 0 ? "a1 b2" : MIDDLE_GAME);
    desk->nodes = 30000;
    table_shortcut(desk, 'h');
    table_settle(desk);
    if (variant == 2) {
        table_press(desk, action_of(PLAY_SHOW_LINE));
    }
}

static void looking_back(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, MIDDLE_GAME);
    table_set_level(desk, LEVEL_OF_COMPUTER, NF_HARD);
    if (variant == 1) {
        table_press(desk, action_with(ACTION_GO_TO, 29));
    }
}

static void sheet(table *desk, int variant)
{
    if (variant == OPPONENT_PRACTICE) {
        table_paste(desk, CENTRE_WON);
        table_set_level(desk, LEVEL_OF_PRACTICE, NF_HARD);
    } else {
        desk->saved.variants[NF_ULTIMATE].record.rows[NF_EASY] = (scoreline){5, 1, 2, 0};
        keep_totals(&desk->saved);
        table_restart(desk);
        table_choose(desk, variant != OPPONENT_FRIEND, variant);
    }
    table_press(desk, variant == OPPONENT_WATCH
                          ? action_with(WATCH_LEVEL, RED)
                          : action_with(PLAY_OPPONENT, variant == OPPONENT_COMPUTER ? WHITE : RED));
}

static void menu(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, variant == 0 ? OPPONENT_COMPUTER : OPPONENT_WATCH);
    table_play(desk, "e5 d4");
    table_press(desk, action_of(ACTION_MORE));
    if (variant == 0) {
        table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    }
}

static void result(table *desk, int variant)
{
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    if (variant == 1) {
        table_set(desk, SETTING_FIRST_MOVE, FIRST_MOVE_COMPUTER);
    }
    table_play(desk, variant == 2 ? MIDDLE_GAME : WHOLE_ULTIMATE);
    desk->nodes = 3000;
    if (variant == 2) {
        table_more(desk, action_of(PLAY_RESIGN));
        table_press(desk, action_of(DIALOG_CONFIRM));
        table_answer(desk);
    } else {
        table_settle(desk);
    }
}

/* A settled rating that has grown. */
static void with_a_rating(table *desk)
{
    rating_history *own = &desk->saved.rating;
    own->latest = (rating){1096, LEAST_DEVIATION, 18, 0};
    for (uint32_t index = 0; index < own->latest.games; index++) {
        own->trail[index] = FIRST_RATING + 15 * index + index % 3 * 24;
    }
    keep_totals(&desk->saved);
    desk->saved.progress.lesson_offered = true;
    desk->saved.kind = NF_ULTIMATE;
    table_restart(desk);
    table_set_level(desk, LEVEL_OF_COMPUTER, LEVEL_EVEN);
}

static void rated_play(table *desk, int variant)
{
    with_a_rating(desk);
    table_play(desk, MIDDLE_GAME);
    desk->nodes = 3000;
    if (variant == 1) {
        table_shortcut(desk, 'n');
    } else if (variant > 1) {
        table_shortcut(desk, 'z');
        table_press(desk, action_of(DIALOG_CONFIRM));
    }
    if (variant == 3) {
        table_more(desk, action_of(PLAY_RESIGN));
        table_press(desk, action_of(DIALOG_CONFIRM));
    }
}

static void rated_progress(table *desk, int variant)
{
    for (nf_game kind = NF_CLASSIC; variant > 0 && kind <= NF_ULTIMATE; kind++) {
        recent_games *list = &desk->saved.variants[kind].recent;
        for (; list->count < RECENT_GAMES; list->count++) {
            list->games[list->count] = (recent_game){
                list->count + 1, .accuracy = 78, .taken = {11, 5, 0, 1}, .chances = {12, 6, 0, 2}};
        }
    }
    with_a_rating(desk);
    table_play(desk, WHOLE_ULTIMATE);
    table_go(desk, PLACE_PROGRESS);
    if (variant == 2) {
        table_shortcut(desk, '1');
    }
}

static void watching(table *desk, int variant)
{
    table_choose(desk, variant, OPPONENT_WATCH);
    desk->nodes = 2000;
    table_play(desk, variant == NF_CLASSIC ? "a1 a2 b1 b2 c3" : MIDDLE_GAME);
    table_press(desk, action_of(WATCH_PAUSE));
    table_settle(desk);
}

/* A caption, the result and two steps of the recap: in full screen, and then beside the controls.
 */
static void show(table *desk, int variant)
{
    const int stage = variant % 4;
    table_choose(desk, variant != 3, OPPONENT_WATCH);
    desk->nodes = 1000;
    table_play(desk, stage == 0 ? A_BOARD_GIVEN : variant == 3 ? CLASSIC_WIN : WHOLE_ULTIMATE);
    table_key(desk, KEY_ENTER);
    table_settle(desk);
    if (stage > 1) {
        table_key(desk, KEY_ENTER);
        table_wait(desk, 6000);
        table_key(desk, KEY_RIGHT);
    }
    if (variant < 4) {
        table_key(desk, KEY_F11);
    }
    table_settle(desk);
    ck_assert((table_frame(desk)->control_count == 0) == (variant < 4));
    ck_assert(app_board(desk->app).is_step == (stage > 1));
}

/* As it begins, with a tick, and the end of its set of mistakes. */
static void today(table *desk, int variant)
{
    come_back(desk);
    if (variant == 1) {
        table_press(desk, action_of(ACTION_DAILY_PUZZLE));
        solve_puzzle(desk);
        table_key(desk, KEY_ENTER);
    } else if (variant == 2) {
        table_press(desk, action_with(ACTION_OWN_MISTAKES, 3));
        for (int place = 0; place < 3; place++) {
            table_settle(desk);
            table_press(desk, action_with(ACTION_CONTINUE, 1));
        }
    }
}

/* Of the rules, and of another lesson. */
static void lesson_end(table *desk, int variant)
{
    table_shortcut(desk, '2');
    table_shortcut(desk, 'l');
    table_press(desk, action_with(ACTION_LESSON, 2 + variant));
    finish_lesson(desk);
}

static void replayed_ending(table *desk, int variant)
{
    table_choose(desk, NF_CLASSIC, variant);
    table_play(desk, CLASSIC_WIN);
    table_shortcut(desk, 'z');
    table_shortcut(desk, 'y');
}

static void practice(table *desk, int variant)
{
    table_paste(desk, variant == NF_CLASSIC ? CLASSIC_DRAW : CENTRE_WON);
}

static void long_record(table *desk, int variant)
{
    record *figures = &desk->saved.variants[NF_ULTIMATE].record;
    for (size_t level = 0; level < LEVEL_COUNT; level++) {
        figures->rows[level] = (scoreline){12345, 678, 9012, 3456};
    }
    figures->rows[FRIENDS_ROW] = (scoreline){.won = 120, .drawn = 34, .lost = 567};
    figures->streak = figures->best_streak = 1234;
    desk->saved.kind = NF_ULTIMATE;
    keep_totals(&desk->saved);
    table_restart(desk);
    if (variant == 1) {
        table_go(desk, PLACE_PROGRESS);
    }
}

static void help(table *desk, int variant)
{
    table_key(desk, KEY_F1);
    table_press(desk, action_with(HELP_TOPIC, variant));
}

static void dialog(table *desk, int variant)
{
    long_record(desk, 0);

    char *code = table_code(desk, &desk->saved);
    table_go(desk, PLACE_SETTINGS);
    table_press(desk, action_of(SETTINGS_RESET));
    if (variant > 0) {
        table_press(desk, action_of(DIALOG_CONFIRM));
        table_paste(desk, variant == 1 ? code : "e5 d4 e5");
    }
}

static void banners(table *desk, int variant)
{
    table_restart_with(desk,
                       (load_report){LOADED_AFRESH,
                                     {STORE_SAVE_DAMAGED, .detail = "classic.record.easy.won"},
                                     "save-damaged-1.json"});
    const write_result result = {.job = WRITE_SAVE, .error = store_system_error(ENOSPC)};
    if (variant == 1) {
        table_send(desk, (event){.kind = EVENT_WRITTEN, .written = &result});
    }
}

static void page(table *desk, int variant)
{
    progress_mark_done(&desk->saved.progress, NF_CLASSIC, EXERCISE_LESSON,
                       lesson_get(NF_CLASSIC, 0).id);
    table_restart(desk);
    for (int round = 0; round < 3; round++) {
        table_shortcut(desk, 'n');
        table_play(desk, round == 0 ? CLASSIC_DRAW : round == 1 ? CLASSIC_LOSS : CLASSIC_WIN);
        table_settle(desk);
    }
    if (variant % 2 == 1) {
        table_shortcut(desk, '2');
        table_play(desk, WHOLE_ULTIMATE);
    }
    table_go(desk, PLACE_PUZZLES + variant / 2);
}

static void empty_page(table *desk, int variant)
{
    table_go(desk, variant == 0 ? PLACE_PROGRESS : PLACE_SETTINGS);
}

static void suggestion(table *desk, int variant)
{
    (void)variant;
    for (int round = 0; round < 3; round++) {
        table_shortcut(desk, 'n');
        table_play(desk, CLASSIC_WIN);
    }
}

static void lesson(table *desk, int variant)
{
    table_shortcut(desk, variant < 2 ? '1' : '2');
    table_shortcut(desk, 'l');
    table_press(desk, action_with(ACTION_LESSON, variant < 2 ? 1 : 6));
    if (variant % 2 == 1) {
        table_shortcut(desk, 'h');
        table_click_square(desk, table_view(desk)->marks.hint.move);
        table_settle(desk);
    }
}

/* Ultimate's, with a rating, a streak and mistakes that are due; then Classic's. */
static void puzzles_page(table *desk, int variant)
{
    player_progress *learnt = &desk->saved.progress;
    for (uint32_t number = 0; number < 90; number++) {
        progress_try_puzzle(learnt, NF_ULTIMATE, number * 13, 700 + 7 * number,
                            number % 7 % 3 == 1 ? TRY_FAILED : TRY_SOLVED, SOME_DAY);
    }
    add_streak_and_mistakes(desk);
    desk->saved.kind = variant == 0 ? NF_ULTIMATE : NF_CLASSIC;
    table_restart(desk);
    table_go(desk, PLACE_PUZZLES);
}

/* Asked, hinted, missed, solved, and a right move with more to play. */
static void puzzle(table *desk, int variant)
{
    puzzles_page(desk, 0);
    open_puzzle(desk, puzzles_of(desk, MOTIF_MIDDLE_GAME));
    if (variant == 1) {
        table_shortcut(desk, 'h');
    } else if (variant == 2) {
        miss_puzzle(desk);
    } else if (variant == 3) {
        solve_puzzle(desk);
    } else if (variant == 4) {
        table_key(desk, KEY_ESCAPE);
        table_shortcut(desk, '1');
        open_puzzle(desk, any_puzzles(desk));
        table_click_square(desk, puzzle_get(NF_CLASSIC, 0).solution);
        table_settle(desk);
    }
}

static void own_puzzle_solved(table *desk, int variant)
{
    puzzles_page(desk, 0);
    open_puzzle(desk, own_puzzles());
    if (variant == 1) {
        table_shortcut(desk, 'h');
    }
    solve_puzzle(desk);
}

static const struct {
    const char *name;
    void (*reach)(table *desk, int variant);
    size_t variants;
} stops[] = {
#define STOP(function, variants)                                                                   \
    {                                                                                              \
#function, function, variants                                                              \
    }
    STOP(first_start, 6),
    STOP(refused_click, 3),
    STOP(hint, 3),
    STOP(looking_back, 2),
    STOP(sheet, OPPONENT_PRACTICE + 1),
    STOP(menu, 2),
    STOP(result, 3),
    STOP(watching, 2),
    STOP(show, 7),
    STOP(today, 3),
    STOP(lesson_end, 2),
    STOP(replayed_ending, 2),
    STOP(practice, 2),
    STOP(long_record, 2),
    STOP(help, TOPIC_COUNT),
    STOP(dialog, 3),
    STOP(banners, 2),
    STOP(empty_page, 2),
    STOP(page, 6),
    STOP(suggestion, 1),
    STOP(lesson, 4),
    STOP(puzzles_page, 2),
    STOP(puzzle, 5),
    STOP(own_puzzle_solved, 2),
    STOP(review, 5),
    STOP(review_opening, 4),
    STOP(guided_review, 7),
    STOP(forced_win, 3),
    STOP(opening_lesson, 1),
    STOP(guard, 2),
    STOP(wrong_answer, 2),
    STOP(analysis, 5),
    STOP(rated_play, 4),
    STOP(rated_progress, 3),
    STOP(friends_here, FRIENDS_HERE_STOPS),
    STOP(inviting, INVITING_STOPS),
    STOP(visited, VISITED_STOPS),
};

size_t tour_length(void)
{
    size_t length = 0;
    for (size_t index = 0; index < COUNT_OF(stops); index++) {
        length += stops[index].variants;
    }
    return length;
}

const char *tour_go_to(table *desk, size_t stop)
{
    for (size_t index = 0; index < COUNT_OF(stops); stop -= stops[index++].variants) {
        if (stop < stops[index].variants) {
            stops[index].reach(desk, (int)stop);
            return stops[index].name;
        }
    }
    ck_abort_msg("the tour has no such stop");
}
