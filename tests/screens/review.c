/* Hints with a reason, the review, and past games. */
#include "app/games.h"
#include "app/solving.h"
#include "app/table.h"

#include <stdlib.h>

/* Red's c3 leaves the middle row open, where c1 would have won. */
static table *review_a_loss(void)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_LOSS);
    table_shortcut(desk, 'r');
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_settle(desk);
    return desk;
}

TEST(a_hint_gives_its_reason_and_chalks_the_squares_that_it_speaks_of)
{
    table *desk = table_open(1);
    table_play(desk, "a1 b2 c3 b1");
    table_shortcut(desk, 'h');
    table_settle(desk);
    assert_shows(
        desk, "b3 blocks White's middle column and threatens to win with a3. It keeps the draw.");
    assert_heard(desk, "Hint: b3. b3 blocks");
    table_close(desk);
}

TEST(the_players_mistake_is_one_key_away)
{
    table *desk = review_a_loss();
    table_press(desk, action_with(REVIEW_NEXT_FAULT, 1));
    table_key(desk, KEY_END);
    table_key(desk, KEY_UP);
    assert_moves(desk, "a1 a2 b1 b2 c3");
    assert_shows(desk, "3. c3 misses a win");
    assert_shows(desk, "Your winning chance: lost against best play");
    table_close(desk);
}

TEST(the_better_line_can_be_played_through)
{
    table *desk = review_a_loss();
    table_press(desk, action_with(ACTION_GO_TO, 2));
    table_press(desk, action_of(REVIEW_SHOW_BETTER));
    assert_moves(desk, "a1 b2");
    while (table_offers(desk, action_of(ACTION_REDO))) {
        table_press(desk, action_of(ACTION_REDO));
    }
    const nf_position end = game_position(table_game(desk));
    ck_assert_int_eq(nf_position_result(&end), NF_DRAW);
    table_press(desk, action_of(REVIEW_MAIN_LINE));
    assert_moves(desk, "a1");
    table_close(desk);
}

TEST(the_graph_fills_in_while_one_looks_and_can_be_clicked)
{
    table *desk = table_open(1);
    table_paste(desk, WHOLE_ULTIMATE);
    table_shortcut(desk, 'r');
    table_press(desk, action_of(REVIEW_ALL_MOVES));
    table_answer(desk); /* one point is no line yet */
    size_t drawn = table_count_ink(desk, INK_WHITE);
    for (int step = 0; step < 3; step++) {
        table_answer(desk);
        ck_assert_int_gt(table_count_ink(desk, INK_WHITE), drawn);
        drawn = table_count_ink(desk, INK_WHITE);
    }
    const uint32_t request = desk->request.number;
    table_click_at(desk, rect_centre(table_frame(desk)->graph), false);
    ck_assert_int_eq(table_game(desk)->shown, 27);
    assert_shows(desk, "Still looking at this move");
    ck_assert(desk->asked && desk->request.number == request);
    table_close(desk);
}

TEST(a_review_changes_no_record_and_no_game)
{
    table *desk = table_open(1);
    table_play(desk, "a1 a2 b1 b2 c3");
    OWNED profile before = copy_of(table_player(desk));
    table_shortcut(desk, 'r');
    table_settle(desk);
    table_press(desk, action_with(REVIEW_MOMENT, 0));
    table_press(desk, action_of(REVIEW_TRY));
    table_click(desk, "c1");
    table_shortcut(desk, 'n');
    ck_assert(table_still_has(desk, &before));
    ck_assert_int_eq(desk->kept_count, 0);
    table_key(desk, KEY_ESCAPE);
    ck_assert_uint_eq(table_game(desk)->shown, 6); /* the reply that was held has landed */
    table_close(desk);
}

TEST(a_mistake_of_ones_own_becomes_a_puzzle)
{
    table *desk = review_a_loss();
    table_restart(desk);
    table_go(desk, PLACE_PUZZLES);
    table_press(desk, own_puzzles());
    table_settle(desk);
    assert_shows(desk, "Red to play and win in 1 move.");
    table_click(desk, "c1");
    table_settle(desk);
    ck_assert(desk->saved.progress.games[NF_CLASSIC].own[0].solved);
    table_close(desk);
}

TEST(a_pasted_game_makes_no_puzzle)
{
    table *desk = table_open(1);
    table_paste(desk, CLASSIC_LOSS);
    table_shortcut(desk, 'r');
    table_settle(desk);
    ck_assert_int_eq(table_player(desk)->progress.games[NF_CLASSIC].own_count, 0);
    table_close(desk);
}

TEST(finished_games_are_kept_once_but_for_watched_ones_and_open_in_review)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_LOSS);
    table_shortcut(desk, 'z');
    table_play(desk, "c1");
    table_choose(desk, NF_CLASSIC, OPPONENT_WATCH);
    table_play(desk, CLASSIC_WIN);
    ck_assert_int_eq(desk->kept_count, 1);

    table_go(desk, PLACE_PROGRESS);
    assert_shows(desk, "Lost Easy · Today");
    table_press(desk, action_with(PROGRESS_REVIEW, 0));
    assert_moves(desk, CLASSIC_LOSS);
    table_key(desk, KEY_ESCAPE);
    assert_shows(desk, "Lost Easy");
    table_close(desk);
}

TEST(a_long_list_of_past_games_lays_out_only_what_is_in_sight_and_tab_walks_on)
{
    enum { GAMES = 10000 };
    table *desk = table_open(1);
    table_play(desk, CLASSIC_WIN);
    table_go(desk, PLACE_PROGRESS);
    write_result result = {.job = LIST_PAST_GAMES, .list.counts = {GAMES}};
    result.list.rows[NF_CLASSIC] = calloc(GAMES, sizeof(past_game));
    for (size_t index = 0; index < GAMES; index++) {
        result.list.rows[NF_CLASSIC][index] = desk->kept[0];
    }
    table_send(desk, (event){.kind = EVENT_WRITTEN, .written = &result});
    for (int press = 0; press < PLACE_COUNT + GAME_COUNT + 50; press++) {
        table_key(desk, KEY_TAB);
    }
    ck_assert(action_equal(table_view(desk)->focused, action_with(PROGRESS_REVIEW, 49)));
    table_key(desk, KEY_END);
    ck_assert(table_offers(desk, action_with(PROGRESS_REVIEW, GAMES - 1)));
    ck_assert_int_lt(table_frame(desk)->control_count, 50);
    table_close(desk);
}

TEST(a_mistake_that_cannot_be_made_a_puzzle_says_so_and_can_be_tried_again)
{
    table *desk = review_a_loss();
    table_go(desk, PLACE_PUZZLES);
    table_press(desk, own_puzzles());
    table_fail(desk, NF_NO_MEMORY);
    ck_assert(!desk->asked && !table_shows(desk, "Thinking"));
    assert_shows(desk, "memory");
    table_press(desk, action_of(PUZZLE_TRY_AGAIN));
    table_settle(desk);
    assert_shows(desk, "Red to play and win in 1 move.");
    table_close(desk);
}

TEST(copying_in_the_middle_of_a_review_gives_the_whole_game_or_the_position_there)
{
    table *desk = review_a_loss();
    table_press(desk, action_with(ACTION_GO_TO, 2));
    table_shortcut(desk, 'c');
    ck_assert_ptr_nonnull(strstr(desk->clipboard, "1. a1 a2 2. b1 b2 3. c3 c2"));
    table_more(desk, action_of(ACTION_COPY_POSITION));
    ck_assert_str_eq(desk->clipboard, "x2/o2/3 x");
    ck_assert(!table_view(desk)->notice_refuses);
    table_close(desk);
}

TEST(home_end_and_the_wheel_over_the_board_step_through_a_review)
{
    table *desk = review_a_loss();
    table_key(desk, KEY_HOME);
    assert_moves(desk, "");
    table_point(desk, EVENT_POINTER_MOVE, table_centre_of(desk, 8), false);
    for (int part = 0; part < 5; part++) {
        table_send(desk, (event){.kind = EVENT_WHEEL, .wheel = 0.5f});
    }
    assert_moves(desk, "a1 a2");
    table_key(desk, KEY_END);
    assert_moves(desk, CLASSIC_LOSS);
    table_close(desk);
}
