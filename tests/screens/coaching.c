/* Causes on the screen: the guided review, the hint's line, and the guard. */
#include "app/games.h"
#include "app/table.h"
#include "play/profile/rated.h"

/* White's b1 loses, and Red's c1 throws that win away. */
#define TWO_SLIPS "a1 b1 b2 c3 c1 a3 b3 a2 c2"

static table *review(const char *moves)
{
    table *desk = table_open(1);
    table_play(desk, moves);
    table_shortcut(desk, 'r');
    table_settle(desk);
    return desk;
}

static size_t count_blue(table *desk, draw_kind kind)
{
    const frame *picture = table_frame(desk);
    const ink blue = INK_BLUE_CHALK;
    size_t count = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        count += command->kind == kind && memcmp(&command->ink, &blue, sizeof blue) == 0;
    }
    return count;
}

static table *review_ultimate(const char *moves, uint64_t nodes)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, moves);
    table_shortcut(desk, 'r');
    desk->nodes = nodes;
    table_settle(desk);
    return desk;
}

TEST(a_review_opens_on_a_summary_of_accuracy_moments_and_the_best_move)
{
    table *desk = review(TWO_SLIPS);
    assert_on_top(desk, review_screen);
    assert_shows(desk, "% accuracy Easy");
    assert_shows(desk, "Who was ahead");
    assert_shows(desk, "1. The win slipped On move 3, c1 throws away the win.");
    ck_assert_msg(!table_shows(desk, "b1 loses"), "the other side's mistake is no moment of yours");
    assert_shows(desk, "Your best was move ");
    table_press(desk, action_of(REVIEW_BEST_MOVE));
    assert_on_top(desk, analysis_screen);
    table_key(desk, KEY_ESCAPE);
    assert_on_top(desk, play_screen);
    table_close(desk);
}

TEST(with_no_moment_the_summary_says_what_went_well)
{
    table *desk = review(CLASSIC_WIN);
    assert_shows(desk, "What went well Not a single mistake.");
    assert_shows(desk, "Finishes a short win: ");
    ck_assert(!table_offers(desk, action_with(REVIEW_MOMENT, 0)));
    table_close(desk);
}

TEST(between_two_people_the_summary_is_the_losers_and_the_other_side_can_be_chosen)
{
    table *desk = table_open(1);
    table_paste(desk, CLASSIC_LOSS);
    table_shortcut(desk, 'r');
    table_settle(desk);
    assert_shows(desk, "c3 misses a win");
    table_press(desk, action_with(REVIEW_SIDE, NF_SECOND));
    assert_shows(desk, "a2 loses by force");
    table_close(desk);
}

TEST(the_results_key_moment_is_one_of_the_reviews)
{
    table *desk = table_open(1);
    table_play(desk, TWO_SLIPS);
    table_settle(desk);
    assert_shows(desk, "On move 3, c1 throws away the win.");
    table_press(desk, action_of(ACTION_REVIEW));
    assert_shows(desk, "On move 3, c1 throws away the win.");
    table_close(desk);
}

/* Speech follows the frame. */
static void press_and_listen(table *desk, int32_t code)
{
    table_key(desk, code);
    table_settle(desk);
}

TEST(the_whole_walk_works_by_keys_and_is_spoken)
{
    table *desk = review_ultimate(A_BOARD_GIVEN, 5000);
    assert_heard(desk, "A board given away: On move 6, b2 gives away the centre board.");
    press_and_listen(desk, KEY_ENTER);
    assert_moves(desk, A_BOARD_GIVEN);
    assert_heard(desk, "You play b2, which makes two in a row, but sends White to the centre "
                       "board, where White has two in a row.");
    press_and_listen(desk, KEY_ENTER);
    assert_moves(desk, A_BOARD_GIVEN " f4");
    assert_heard(desk, "White plays f4, which takes the centre board.");
    press_and_listen(desk, KEY_LEFT);
    assert_moves(desk, A_BOARD_GIVEN);
    press_and_listen(desk, KEY_RIGHT);
    press_and_listen(desk, KEY_ENTER);
    assert_heard(desk, "Play your move on the board, in place of b2.");
    press_and_listen(desk, 'a');
    press_and_listen(desk, '1');
    assert_heard(desk, "Yes, a1 works!");
    press_and_listen(desk, KEY_ENTER);
    assert_heard(desk, "One thing to remember\nBefore you play a square");
    press_and_listen(desk, KEY_ENTER);
    assert_on_top(desk, play_screen);
    ck_assert_uint_gt(table_game(desk)->shown,
                      10); /* a game under way is not given up for the next */
    table_close(desk);
}

TEST(nothing_gives_the_answer_away_before_the_try)
{
    table *desk = review(CLASSIC_LOSS);
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    for (int phase = 0; phase < 2; phase++) {
        ck_assert(!table_shows(desk, "c1") && table_count_ink(desk, INK_GREEN) == 0);
        ck_assert(app_board(desk->app).analysis == NULL);
        table_press(desk, action_of(phase == 0 ? REVIEW_TRY : REVIEW_REVEAL));
    }
    assert_moves(desk, "a1 a2 b1 b2 c1");
    assert_shows(desk, "c1 was the move");
    ck_assert_int_gt(table_count_ink(desk, INK_GREEN), 0);
    table_close(desk);
}

TEST(each_try_is_judged_and_a_poor_one_is_played_out_too)
{
    table *desk = review(CLASSIC_LOSS);
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    table_press(desk, action_of(REVIEW_TRY));
    assert_moves(desk, "a1 a2 b1 b2");
    table_click(desk, "a3");
    table_settle(desk);
    assert_shows(desk, "Not quite: a3 misses a win");
    table_press(desk, action_with(ACTION_STEP, 1));
    assert_moves(desk, "a1 a2 b1 b2 a3 c2");
    table_press(desk, action_of(REVIEW_TRY));
    table_click(desk, "c1");
    assert_shows(desk, "Yes, c1 works!");
    table_close(desk);
}

TEST(what_a_step_names_is_blue_on_the_board_and_in_its_words_and_unsafe_squares_are_crossed)
{
    table *desk = table_open(1);
    table_paste(desk, A_WIN_IN_THREE);
    table_shortcut(desk, 'r');
    table_shortcut(desk, 'r');
    desk->nodes = 3000;
    table_settle(desk);
    table_press(desk, action_of(REVIEW_SHOW_WHY));
    table_wait(desk, 1000);
    assert_shows(desk, "Red needs only the bottom right board to win with the falling diagonal.");
    ck_assert_int_gt(count_blue(desk, DRAW_TEXT), 0);
    ck_assert_int_gt(table_count_ink(desk, INK_BLUE_CHALK), count_blue(desk, DRAW_TEXT));
    table_key(desk, KEY_RIGHT);
    const board_scene scene = app_board(desk->app);
    const uint32_t target = nf_position_target(&scene.position);
    ck_assert(scene.is_step && scene.chalk.twos[8] != 0 && scene.chalk.crosses[target] != 0);
    for (int step = 0; step < 4; step++) {
        table_key(desk, KEY_RIGHT);
    }
    ck_assert(game_is_over(table_game(desk)) || !table_offers(desk, action_with(ACTION_STEP, 1)));
    assert_shows(desk, "Step 6 of 6");
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    assert_moves(desk, A_WIN_IN_THREE);
    table_close(desk);
}

static table *open_deep_point(void)
{
    table *desk = review_ultimate(MIDDLE_GAME " g7", 30000);
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_press(desk, action_of(REVIEW_SHOW_WHY));
    return desk;
}

TEST(a_deep_point_is_played_out_against_the_solver_with_a_caption_on_each_move)
{
    table *desk = open_deep_point();
    table_press(desk, action_of(REVIEW_PLAY_OUT));
    assert_moves(desk, MIDDLE_GAME);
    assert_shows(desk, "You have a win here.");
    table_click(desk, "g7");
    table_settle(desk);
    assert_shows(desk, "You play g7, which");
    assert_heard(desk, "White plays b3, which takes the top left board");
    table_press(desk, action_of(REVIEW_TAKE_BACK));
    assert_moves(desk, MIDDLE_GAME);
    table_click(desk, "i7");
    table_settle(desk);
    assert_shows(desk, "You can force a win within");
    table_close(desk);
}

TEST(a_better_move_that_is_on_the_board_is_the_one_that_is_played_out)
{
    table *desk = open_deep_point();
    table_press(desk, action_of(REVIEW_TRY));
    table_click(desk, "i7");
    table_press(desk, action_of(REVIEW_PLAY_OUT));
    assert_moves(desk, MIDDLE_GAME " i7");
    table_settle(desk);
    assert_shows(desk, "You can force a win within");
    table_close(desk);
}

TEST(the_last_step_takes_the_arrows_tooltip_off_the_conclusion)
{
    table *desk = open_deep_point();
    const rect arrow = frame_control_for(table_frame(desk), action_with(ACTION_STEP, 1))->area;
    table_point(desk, EVENT_POINTER_MOVE, rect_centre(arrow), false);
    assert_shows(desk, "Right arrow");
    table_click_at(desk, rect_centre(arrow), false);
    assert_shows(desk, "Step 2 of 2");
    ck_assert(!table_shows(desk, "Right arrow"));
    table_close(desk);
}

TEST(large_text_in_a_small_window_keeps_the_arrows_of_a_step_in_sight)
{
    table *desk = table_open(1);
    desk->saved.settings[SETTING_TEXT_SIZE] = TEXT_AT_200;
    table_restart(desk);
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, MIDDLE_GAME " g7");
    table_shortcut(desk, 'r');
    desk->nodes = 30000;
    table_settle(desk);
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_press(desk, action_of(REVIEW_SHOW_WHY));
    table_resize(desk, 640, 480, 1);
    const control *arrow = frame_control_for(table_frame(desk), action_with(ACTION_STEP, 1));
    ck_assert_int_eq(arrow->visible.height, arrow->area.height);
    table_close(desk);
}

TEST(the_only_mistake_has_no_next_one)
{
    table *desk = review("a1 a2 b1 b2 c3");
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_key(desk, KEY_HOME);
    table_press(desk, action_with(REVIEW_NEXT_FAULT, 1));
    ck_assert(!table_offers(desk, action_with(REVIEW_NEXT_FAULT, 1)));
    table_close(desk);
}

TEST(the_walk_ends_with_a_lesson_puzzles_and_the_next_game)
{
    table *desk = review(TWO_SLIPS);
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    table_press(desk, action_with(REVIEW_MOMENT, 1));
    assert_shows(desk, "Lesson: Two threats at once");
    table_press(desk, action_with(REVIEW_LESSON, 1));
    assert_on_top(desk, lesson_screen);
    table_key(desk, KEY_ESCAPE);
    table_press(desk,
                (action){ACTION_PRACTISE, motif_alone(MOTIF_TWO_WAYS) | motif_alone(MOTIF_FORCING),
                         NF_CLASSIC});
    assert_on_top(desk, puzzle_screen);
    table_key(desk, KEY_ESCAPE);
    table_press(desk, action_of(REVIEW_NEXT_GAME));
    assert_on_top(desk, play_screen);
    assert_moves(desk, "");
    table_close(desk);
}

TEST(all_moves_has_six_rows_and_the_current_move_at_every_move)
{
    table *desk = review_ultimate(WHOLE_ULTIMATE, 3000);
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    for (int32_t moves = table_game(desk)->shown; moves > 0; moves--) {
        ck_assert_int_ge(table_frame(desk)->list_seen, 6);
        ck_assert(table_offers(desk, action_with(ACTION_GO_TO, moves)));
        table_key(desk, KEY_LEFT);
    }
    table_close(desk);
}

TEST(the_winning_chance_stays_the_players_whoever_has_moved_and_a_finished_game_has_none)
{
    table *desk = review(TWO_SLIPS);
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    ck_assert(!table_shows(desk, "winning chance"));
    for (int32_t moves = 2; moves <= 4; moves++) {
        table_press(desk, action_with(ACTION_GO_TO, moves));
        assert_shows(desk, "Your winning chance: won with best play");
    }
    table_close(desk);
}

TEST(a_move_in_a_branch_gets_a_tested_cause)
{
    table *desk = review(TWO_SLIPS);
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_key(desk, KEY_HOME);
    table_play(desk, "b2 b1");
    table_settle(desk);
    assert_shows(desk, "What if…");
    table_press(desk, action_of(REVIEW_SHOW_WHY));
    for (int step = 0; step < 3; step++) {
        table_key(desk, KEY_RIGHT);
    }
    assert_shows(desk, "makes two threats at once");
    table_close(desk);
}

TEST(a_hints_line_is_played_with_real_pieces_and_leaves_the_game_as_it_was)
{
    table *desk = table_open(1);
    table_play(desk, "a1 b2 c3 b1");
    table_shortcut(desk, 'h');
    table_settle(desk);
    table_press(desk, action_of(PLAY_SHOW_LINE));
    table_press(desk, action_with(ACTION_STEP, 1));
    assert_moves(desk, "a1 b2 c3 b1 b3 a3");
    assert_heard(desk, "White plays a3, which blocks your bottom row");
    table_click(desk, "c1");
    assert_moves(desk, "a1 b2 c3 b1");
    ck_assert_int_eq(table_view(desk)->marks.hint.move, table_square(desk, "b3"));
    ck_assert_int_eq(profile_game(table_player(desk))->length, 4);
    table_close(desk);
}

static table *guarded(nf_game kind, const char *moves)
{
    table *desk = table_open(1);
    ck_assert_int_eq(table_player(desk)->settings[SETTING_GUARD], SWITCHED_OFF);
    table_choose(desk, kind, OPPONENT_COMPUTER);
    table_play(desk, moves);
    table_set(desk, SETTING_GUARD, SWITCHED_ON);
    desk->nodes = 20000;
    return desk;
}

TEST(the_guard_holds_the_computer_until_a_blunder_is_taken_back)
{
    table *desk = guarded(NF_CLASSIC, "a1 b2 c3 b1");
    table_click(desk, "a2");
    table_settle(desk);
    assert_moves(desk, "a1 b2 c3 b1 a2");
    assert_shows(desk, "You play a2, which leaves White's middle column open.");
    assert_heard(desk, "Are you sure? a2 loses at once.");
    table_press(desk, action_with(ACTION_STEP, 1));
    assert_moves(desk, "a1 b2 c3 b1 a2 b3");
    assert_heard(desk, "White plays b3, which completes the middle column and wins.");
    table_press(desk, action_of(PLAY_TAKE_BACK));
    table_click(desk, "b3");
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 6);
    table_close(desk);
}

TEST(a_blunder_that_is_kept_is_answered)
{
    table *desk = guarded(NF_CLASSIC, "a1 b2 c3 b1");
    table_click(desk, "a2");
    table_settle(desk);
    table_press(desk, action_of(PLAY_KEEP_MOVE));
    table_settle(desk);
    ck_assert_int_eq(table_game(desk)->shown, 6);
    table_close(desk);
}

TEST(a_guard_that_fails_lets_the_game_go_on)
{
    table *desk = guarded(NF_CLASSIC, "a1 b2 c3 b1");
    table_click(desk, "a2");
    table_fail(desk, NF_NO_MEMORY);
    ck_assert(desk->asked && desk->request.kind == JOB_MOVE);
    table_close(desk);
}

TEST(the_guard_keeps_quiet_in_a_rated_game)
{
    table *desk = guarded(NF_ULTIMATE, ON_A_KNIFE_EDGE);
    desk->saved.variants[NF_ULTIMATE].slots[OPPONENT_COMPUTER].current.mode = GAME_RATED;
    table_restart(desk);
    table_click(desk, "e1");
    ck_assert(desk->request.kind == JOB_MOVE && !desk->lanes[COACH_LANE].asked);
    table_settle(desk);
    ck_assert(!table_offers(desk, action_of(PLAY_TAKE_BACK)) && rated_game(table_player(desk)));
    table_close(desk);
}
