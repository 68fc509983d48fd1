/* The analysis board, and setting a position up. */
#include "app/games.h"
#include "app/table.h"
#include "ui/panel/move_list.h"

static table *analyse(const char *text)
{
    table *desk = table_open(1);
    table_more(desk, action_of(ACTION_REVIEW));
    table_paste(desk, text);
    table_settle(desk);
    return desk;
}

static void assert_position(const table *desk, const char *expected)
{
    const nf_position position = game_position(table_game(desk));
    const nf_fen written = nf_position_write(&position);
    ck_assert_str_eq(written.text, expected);
}

TEST(each_square_shows_its_result_to_the_eye_and_to_the_ear)
{
    table *desk = analyse("a1");
    assert_shows(desk, "Loss Loss Loss Draw Loss Loss Loss Loss");
    table_key(desk, KEY_ENTER);
    table_key(desk, KEY_LEFT);
    assert_heard(desk, "a2, proved: Loss.");
    ck_assert(
        game_is_untouched(&desk->saved.variants[NF_CLASSIC].slots[OPPONENT_PRACTICE].current));
    table_close(desk);
}

TEST(a_branch_stays_in_the_list_and_one_can_go_back_and_forth)
{
    table *desk = analyse(CLASSIC_DRAW);
    table_press(desk, action_with(ACTION_GO_TO, 2));
    table_click(desk, "c1");
    ck_assert(!table_offers(desk, action_of(REVIEW_MAIN_LINE)));
    table_click(desk, "b3");
    table_click(desk, "a3");
    assert_heard(desk, "Red plays a3.\nRed wins.");
    table_press(desk, action_of(REVIEW_MAIN_LINE));
    assert_moves(desk, "b2 a1 c1");
    table_key(desk, KEY_END);
    assert_moves(desk, CLASSIC_DRAW);
    table_press(desk, (action){ACTION_GO_TO, 5, 1});
    assert_moves(desk, "b2 a1 c1 b3 a3");
    table_close(desk);
}

TEST(when_the_list_of_branches_is_full_the_oldest_gives_way_and_says_so)
{
    table *desk = analyse("e5");
    for (nf_move square = 0; square < (nf_move)MOST_LINES; square++) {
        ck_assert_str_eq(table_view(desk)->notice.text, "");
        table_key(desk, KEY_HOME);
        table_click_square(desk, square);
    }
    assert_shows(desk, "oldest branch");
    table_press(desk, action_of(REVIEW_MAIN_LINE));
    table_key(desk, KEY_END);
    assert_moves(desk, "e5");
    table_close(desk);
}

TEST(the_best_squares_have_figures_with_their_twins_and_so_has_the_one_under_the_pointer)
{
    table *desk = analyse("9/9/9/9/4x4/9/9/9/9 o 5");
    const size_t best = 4; /* the corners, or else the sides */
    for (size_t pointing = 0; pointing < 2; pointing++) {
        const frame *picture = table_frame(desk);
        size_t figures = 0;
        for (size_t index = 0; index < picture->command_count; index++) {
            const draw_command *word = &picture->commands[index];
            figures += word->kind == DRAW_TEXT && strchr(word->text, '%') != NULL &&
                       rect_holds(picture->board.window, rect_centre(word->area));
        }
        ck_assert_int_eq(figures, best + pointing);
        table_point(
            desk, EVENT_POINTER_MOVE,
            table_centre_of(desk, app_board(desk->app).analysis->best.moves[0] % 2 == 0 ? 37 : 36),
            false);
    }
    table_close(desk);
}

TEST(a_late_analysis_of_the_last_position_is_never_shown)
{
    table *desk = analyse("a1");
    table_click(desk, "b2");
    const job_answer late = table_think(desk);
    table_click(desk, "c3");
    table_send(desk, (event){.kind = EVENT_ANSWER, .lane = COACH_LANE, .answer = &late});
    ck_assert_ptr_null(app_board(desk->app).analysis);
    table_close(desk);
}

TEST(a_position_can_be_pasted_and_played_on_against_any_level)
{
    table *desk = analyse(" 9/9/9/3o5/4x4/9/9/9/9 x 1\r\n");
    assert_shows(desk, "Best play: ");
    table_more(desk, action_of(REVIEW_PLAY_ON));
    table_set_level(desk, LEVEL_OF_PRACTICE, NF_MASTER);
    assert_shows(desk, "Not counted");
    table_click(desk, "b2");
    assert_position(desk, "9/1x7/9/3o5/4x4/9/9/9/9 o 5");
    ck_assert(desk->asked && desk->request.level == NF_MASTER);
    table_close(desk);
}

TEST_EACH(an_impossible_position_is_refused_with_the_reason, 3)
{
    static const char *const cases[][2] = {{"xx1/3/3 o", "numbers of pieces"},
                                           {"xxx/ooo/3 x", "both sides have three in a row"},
                                           {"9/9/9/9 x 1", "nine of nine"}};
    table *desk = analyse("a1");
    table_paste(desk, cases[_i][0]);
    assert_shows(desk, cases[_i][1]);
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "a1");
    table_close(desk);
}

TEST(a_dated_title_is_not_taken_for_a_position)
{
    table *desk = analyse("3/5/24\n1. e5 d4");
    assert_moves(desk, "e5 d4");
    table_close(desk);
}

TEST(a_position_can_be_set_up_with_either_colour_first)
{
    table *desk = analyse(CENTRE_WON);
    table_more(desk, action_of(REVIEW_SET_UP));
    table_press(desk, action_of(SETUP_CLEAR));
    table_press(desk, action_with(SETUP_BRUSH, WHITE));
    table_click(desk, "e5");
    table_click(desk, "a1");
    assert_shows(desk, "the numbers of pieces do not fit");
    ck_assert(!table_offers(desk, action_of(ACTION_CONTINUE)));
    table_click(desk, "a1");
    table_press(desk, action_with(SETUP_MOVER, RED));
    for (int step = 0; step < 5; step++) {
        table_press(desk, action_with(SETUP_STEP_TARGET, 1));
    }
    table_press(desk, action_of(ACTION_CONTINUE));
    assert_position(desk, "9/9/9/9/4x4/9/9/9/9 o 5");
    assert_shows(desk, "Red to move.");
    table_key(desk, KEY_ESCAPE);
    assert_on_top(desk, play_screen);
    table_close(desk);
}

TEST(a_position_that_was_set_up_keeps_its_moves_under_another_screen)
{
    table *desk = table_open(1);
    table_more(desk, action_of(PLAY_SET_UP));
    table_press(desk, action_of(ACTION_CONTINUE));
    table_click(desk, "b2");
    table_click(desk, "c3");
    table_more(desk, action_of(REVIEW_SET_UP));
    table_press(desk, action_of(ACTION_BACK));
    assert_on_top(desk, analysis_screen);
    assert_moves(desk, "b2 c3");
    table_close(desk);
}

TEST(the_analysis_board_keeps_its_moves_until_another_game_is_opened)
{
    table *desk = table_open(1);
    for (int visit = 0; visit < 3; visit++) {
        table_shortcut(desk, 'r');
        if (visit == 2) {
            table_press(desk, action_of(REVIEW_ALL_MOVES));
        }
        assert_moves(desk, visit == 0 ? "" : visit == 1 ? "b2" : "a1 c3");
        table_click(desk, "b2");
        table_key(desk, KEY_ESCAPE);
        table_play(desk, visit == 1 ? "a1 c3" : "");
    }
    table_close(desk);
}

TEST(a_game_of_the_other_kind_on_the_analysis_board_leaves_play_as_it_was)
{
    table *desk = table_open(1);
    table_shortcut(desk, '2');
    table_play(desk, "e5 d4");
    table_shortcut(desk, 'r');
    table_paste(desk, CLASSIC_DRAW);
    assert_moves(desk, CLASSIC_DRAW);
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "e5 d4");
    ck_assert_int_eq(desk->saved.kind, NF_ULTIMATE);
    table_close(desk);
}
