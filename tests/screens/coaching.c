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

TEST(each_side_has_its_accuracy_and_mistakes)
{
    table *desk = review(CLASSIC_LOSS);
    assert_shows(desk, "You 50% accuracy 1 mistake");
    assert_shows(desk, "Easy 50% accuracy 1 mistake");
    table_close(desk);
}

TEST(my_next_mistake_passes_over_the_other_sides_and_keeps_the_answer_until_asked)
{
    table *desk = review(TWO_SLIPS);
    assert_shows(desk, "My next mistake");
    table_press(desk, action_with(REVIEW_NEXT_FAULT, 1));
    assert_moves(desk, "a1 b1 b2 c3 c1");
    assert_shows(desk, "Can you find a better move?");
    ck_assert_int_eq(table_count_ink(desk, INK_GREEN), 0);
    ck_assert(!table_offers(desk, action_of(REVIEW_SHOW_BETTER)));

    table_press(desk, action_of(REVIEW_TRY_AGAIN));
    assert_moves(desk, "a1 b1 b2 c3");
    ck_assert(app_board(desk->app).analysis == NULL);
    table_press(desk, action_of(REVIEW_REVEAL));
    assert_moves(desk, "a1 b1 b2 c3 c1");
    ck_assert_int_gt(table_count_ink(desk, INK_GREEN), 0);
    assert_shows(desk, "Better move");
    table_close(desk);
}

TEST(what_a_cause_names_is_blue_on_the_board_and_in_its_words)
{
    table *desk = review("a1 b2 c3 b1 a2 b3");
    table_press(desk, action_with(ACTION_GO_TO, 5));
    const board_scene scene = app_board(desk->app);
    ck_assert_uint_eq(scene.chalk.rows, 1u << 4);
    ck_assert(scene.ahead.length == 1 && scene.ahead.moves[0] == table_square(desk, "b3"));
    ck_assert_int_gt(count_blue(desk, DRAW_TEXT), 0);
    ck_assert_int_gt(table_count_ink(desk, INK_BLUE_CHALK), count_blue(desk, DRAW_TEXT));
    table_close(desk);
}

TEST(a_cause_leads_to_its_lesson_and_back)
{
    table *desk = review(TWO_SLIPS);
    table_press(desk, action_with(ACTION_GO_TO, 5));
    assert_shows(desk, "Lesson: Two threats at once");
    table_press(desk, action_with(REVIEW_LESSON, 1));
    assert_on_top(desk, lesson_screen);
    table_key(desk, KEY_ESCAPE);
    assert_moves(desk, "a1 b1 b2 c3 c1");
    table_close(desk);
}

TEST(the_winning_chance_stays_the_players_whoever_has_moved)
{
    table *desk = review(TWO_SLIPS);
    for (int32_t moves = 2; moves <= 4; moves++) {
        table_press(desk, action_with(ACTION_GO_TO, moves));
        assert_shows(desk, "Your winning chance: won with best play");
    }
    table_close(desk);
}

TEST(a_move_in_a_branch_gets_a_tested_cause)
{
    table *desk = review(TWO_SLIPS);
    table_key(desk, KEY_HOME);
    table_play(desk, "b2 b1");
    table_settle(desk);
    assert_shows(desk, "What if…");
    assert_shows(desk, "with two threats at once");
    table_close(desk);
}

TEST(a_hints_line_can_be_hidden_again)
{
    table *desk = table_open(1);
    table_play(desk, "a1 b2");
    table_shortcut(desk, 'h');
    table_settle(desk);
    for (int press = 1; press <= 3; press++) {
        table_press(desk, action_of(PLAY_SHOW_LINE));
        ck_assert_int_eq(app_board(desk->app).ahead.length > 0, press % 2);
    }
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
    assert_shows(desk, "It leaves White's middle column open");
    assert_heard(desk, "Are you sure? a2 loses at once.");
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
