/* Playing on the board with the mouse. */
#include "app/games.h"
#include "app/table.h"

TEST(the_first_start_is_classic_against_easy_and_ready_to_play)
{
    table *desk = table_open(1);
    assert_shows(desk, "Your move.");
    assert_shows(desk, "Playing red");
    assert_shows(desk, "No games played yet.");
    table_click(desk, "b2");
    assert_heard(desk, "Red plays b2.\n");
    assert_shows(desk, "Thinking…");
    ck_assert_int_eq(desk->request.level, NF_EASY);
    ck_assert_int_eq(profile_game(&desk->saved)->shown, 1);
    table_close(desk);
}

TEST(a_move_that_closes_its_own_target_frames_the_eight_other_boards)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_settle(desk);
    ck_assert_int_eq(table_count_frames(desk), 9);
    table_play(desk, CENTRE_WON);
    table_settle(desk);
    ck_assert_int_eq(table_count_frames(desk), 8);
    assert_shows(desk, "play in any open one");
    assert_heard(desk, "Red plays e5. That takes the centre board.");
    table_close(desk);
}

TEST_EACH(a_refused_click_costs_no_turn_and_says_why, 3)
{
    static const char *const clicks[][2] = {{"a1", "That square is taken"},
                                            {"d5", "That board is closed"},
                                            {"i1", "the top left board"}};
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, CENTRE_WON " a1");
    table_click(desk, clicks[_i][0]);
    assert_moves(desk, CENTRE_WON " a1");
    assert_shows(desk, "Red to move.");
    ck_assert_ptr_nonnull(strstr(table_view(desk)->notice.text, clicks[_i][1]));
    assert_shows(desk, table_view(desk)->notice.text);
    table_close(desk);
}

TEST(the_last_open_board_closes_with_no_row_and_the_game_is_drawn)
{
    table *desk = table_open(3);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    while (profile_variant(table_player(desk))->record.rows[FRIENDS_ROW].drawn == 0) {
        table_shortcut(desk, 'n');
        while (!game_is_over(table_game(desk))) {
            const nf_position position = game_position(table_game(desk));
            nf_move moves[NF_MAX_MOVES];
            const size_t count = nf_position_moves(&position, moves);
            const nf_move_name name = nf_move_write(moves[random_below(&desk->entropy, count)]);
            table_play(desk, name.text);
        }
    }
    const nf_position end = game_position(table_game(desk));
    ck_assert_int_eq(nf_position_boards(&end, NF_FIRST) | nf_position_boards(&end, NF_SECOND) |
                         nf_position_boards(&end, NF_NOBODY),
                     0777);
    assert_shows(desk, "Draw.");
    assert_heard(desk, "\nDraw.\n");
    table_close(desk);
}

TEST(a_row_on_the_ninth_move_wins)
{
    table *desk = table_open(1);
    table_play(desk, "a1 b1 c1 b2 a2 c2 b3 c3 a3");
    assert_shows(desk, "You win!");
    assert_heard(desk, "Red plays a3.\nRed wins.\n");
    table_close(desk);
}

TEST_EACH(every_level_answers_a_repeated_line_in_more_than_one_way, NF_MASTER + LEVEL_COUNT)
{
    const nf_game kind = _i < NF_MASTER ? NF_CLASSIC : NF_ULTIMATE;
    const nf_level level = kind == NF_CLASSIC ? _i : _i - NF_MASTER;
    table *desk = table_open(6);
    table_choose(desk, kind, OPPONENT_COMPUTER);
    table_set_level(desk, LEVEL_OF_COMPUTER, level);
    if (level == LEVEL_EVEN) {
        table_set(desk, SETTING_RATED, SWITCHED_OFF);
    }
    bool varied = false;
    nf_move first_reply = NF_NO_MOVE;
    for (int round = 0; round < 20 && !varied; round++) {
        table_shortcut(desk, 'n');
        table_click(desk, kind == NF_CLASSIC ? "b2" : "e5");
        table_settle(desk);
        first_reply = round == 0 ? table_game(desk)->moves[1] : first_reply;
        varied = table_game(desk)->moves[1] != first_reply;
    }
    ck_assert(varied);
    table_close(desk);
}

TEST(an_instant_answer_lands_350_ms_after_the_move)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_reply(desk, "a1");
    table_wait(desk, 349);
    assert_moves(desk, "b2");
    table_wait(desk, 1);
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST(thinking_counts_toward_the_wait)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_wait(desk, 1000);
    table_reply(desk, "a1");
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST(the_computer_waits_for_a_won_board_and_clicks_meanwhile_are_dropped)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_COMPUTER);
    table_play(desk, CENTRE_WON);
    table_reply(desk, "a1");
    table_wait(desk, WON_BOARD_MS - 1);
    table_click_at(desk, table_centre_of(desk, table_square(desk, "b1")), false);
    assert_moves(desk, CENTRE_WON);
    table_settle(desk);
    assert_moves(desk, CENTRE_WON " a1");
    ck_assert_str_eq(table_view(desk)->notice.text, "");
    table_close(desk);
}

TEST_EACH(a_double_click_is_one_move_and_no_scolding, 2)
{
    table *desk = table_open(1);
    table_choose(desk, NF_CLASSIC, _i == 0 ? OPPONENT_FRIEND : OPPONENT_COMPUTER);
    table_click(desk, "b2");
    if (desk->asked) {
        table_reply(desk, "a1");
    }
    table_wait(desk, 400);
    table_click_at(desk, table_centre_of(desk, table_square(desk, "b2")), false);
    assert_moves(desk, _i == 0 ? "b2" : "b2 a1");
    ck_assert_str_eq(table_view(desk)->notice.text, "");
    table_close(desk);
}

TEST(a_press_here_and_a_release_there_is_no_move)
{
    table *desk = table_open(1);
    table_point(desk, EVENT_POINTER_DOWN, table_centre_of(desk, 0), false);
    table_point(desk, EVENT_POINTER_UP, table_centre_of(desk, 1), false);
    assert_moves(desk, "");
    table_close(desk);
}

TEST(a_press_made_while_the_computer_thinks_never_plays_in_the_next_position)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    table_wait(desk, 600);
    table_point(desk, EVENT_POINTER_DOWN, table_centre_of(desk, 8), false);
    table_reply(desk, "a1");
    table_point(desk, EVENT_POINTER_UP, table_centre_of(desk, 8), false);
    assert_moves(desk, "b2 a1");
    table_close(desk);
}

TEST(nothing_covers_the_final_board)
{
    table *desk = table_open(1);
    table_play(desk, CLASSIC_WIN);
    table_settle(desk);
    const frame *picture = table_frame(desk);
    size_t pieces = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        for (nf_move square = 0; square < 9; square++) {
            const rect cell = board_layout_square(&picture->board, square);
            if (index > 0 && rect_holds(command->clip, rect_centre(cell))) {
                ck_assert(command->kind == DRAW_SPRITE);
                pieces += command->sprite.kind == SPRITE_PIECE;
            }
        }
    }
    ck_assert_int_eq(pieces, 5);
    assert_on_top(desk, play_screen);
    ck_assert_int_gt(table_count_sprites(desk, SPRITE_CHALK_STROKE), 0);
    table_close(desk);
}

TEST(an_idle_or_hidden_window_asks_for_no_waking)
{
    table *desk = table_open(1);
    table_play(desk, "b2 a1");
    table_wait(desk, 2000);
    ck_assert(app_next_wake(desk->app) == NEVER);

    table_choose(desk, NF_CLASSIC, OPPONENT_WATCH);
    table_send(desk, (event){.kind = EVENT_HIDDEN});
    ck_assert(!desk->asked);
    ck_assert(app_next_wake(desk->app) == NEVER);
    table_send(desk, (event){.kind = EVENT_SHOWN});
    ck_assert(desk->asked);
    table_close(desk);
}

TEST(the_window_keeps_animating_while_the_computer_thinks)
{
    table *desk = table_open(1);
    table_click(desk, "b2");
    desk->frames = 0;
    table_wait(desk, 1000);
    ck_assert_int_ge(desk->frames, 55);
    ck_assert_int_le(desk->frames, 65);
    table_close(desk);
}

TEST(pointing_shows_a_ghost_and_the_board_that_would_be_handed_over)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, "e5");
    table_settle(desk);
    const size_t pieces = table_count_sprites(desk, SPRITE_PIECE);
    const point corner = table_centre_of(desk, table_square(desk, "d4"));
    table_point(desk, EVENT_POINTER_MOVE, corner, false);
    ck_assert_int_eq(table_count_sprites(desk, SPRITE_PIECE), pieces + 1);
    ck_assert_int_eq(table_count_frames(desk), 2);

    table_set(desk, SETTING_HOVER_PREVIEW, SWITCHED_OFF);
    table_point(desk, EVENT_POINTER_MOVE, corner, false);
    ck_assert_int_eq(table_count_sprites(desk, SPRITE_PIECE), pieces);
    table_close(desk);
}

TEST(pointing_at_a_won_board_shows_its_small_pieces_again)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, CENTRE_WON);
    table_settle(desk);
    const size_t pieces = table_count_sprites(desk, SPRITE_PIECE);
    table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    table_point(desk, EVENT_POINTER_MOVE, table_centre_of(desk, nf_move_at(4, 1)), false);
    ck_assert_int_eq(table_count_sprites(desk, SPRITE_PIECE), pieces - 1 + 3);
    table_close(desk);
}

TEST(a_won_board_that_appears_under_a_resting_pointer_keeps_its_large_piece)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, CENTRE_WON);
    for (int round = 0; round < 2; round++) {
        table_settle(desk);
        ck_assert_int_eq(table_count_sprites(desk, SPRITE_PIECE), 3 + 2); /* and the cards' */
        table_shortcut(desk, '1');
        table_settle(desk);
        table_shortcut(desk, '2');
    }
    table_close(desk);
}

TEST(a_hint_marks_a_square_without_playing_and_counts_once_for_a_position)
{
    table *desk = table_open(1);
    table_play(desk, "a1 a2 b1 b2");
    for (int round = 0; round < 2; round++) {
        table_press(desk, action_of(ACTION_HINT));
        table_settle(desk);
        assert_moves(desk, "a1 a2 b1 b2");
        assert_heard(desk, "Hint: c1.");
        ck_assert_int_eq(table_count_ink(desk, INK_GREEN), 1);
        table_restart(desk);
    }
    ck_assert_int_eq(profile_variant(table_player(desk))->record.rows[NF_EASY].hints, 1);
    table_close(desk);
}

TEST(controls_that_can_do_nothing_are_dimmed)
{
    table *desk = table_open(1);
    ck_assert(table_offers(desk, action_of(ACTION_HINT)));
    ck_assert(!table_offers(desk, action_of(ACTION_UNDO)));
    ck_assert(!table_offers(desk, action_of(ACTION_REDO)));
    ck_assert(!table_offers(desk, action_of(ACTION_NEW_GAME)));
    table_click(desk, "b2");
    ck_assert(!table_offers(desk, action_of(ACTION_HINT)));
    ck_assert(table_offers(desk, action_of(ACTION_UNDO)));
    table_press(desk, action_of(ACTION_MORE));
    ck_assert(!table_offers(desk, action_of(PLAY_RESIGN)));
    ck_assert(table_offers(desk, action_of(ACTION_REVIEW)));
    table_close(desk);
}

TEST(sound_and_motion_follow_their_settings)
{
    table *desk = table_open(1);
    table_choose(desk, NF_CLASSIC, OPPONENT_FRIEND);
    table_click(desk, "a1");
    ck_assert_int_eq(desk->sounds, 1);
    ck_assert(table_frame(desk)->moving);
    table_set(desk, SETTING_SOUND, SWITCHED_OFF);
    table_set(desk, SETTING_REDUCED_MOTION, SWITCHED_ON);
    table_click(desk, "a2");
    ck_assert_int_eq(desk->sounds, 1);
    ck_assert(!table_frame(desk)->moving);
    table_close(desk);
}

TEST_EACH(a_click_lands_on_the_square_that_is_painted_there, 7)
{
    static const int32_t sizes[][3] = {{640, 480, 1}, {1366, 768, 1},  {800, 1200, 1},
                                       {480, 480, 1}, {3840, 2160, 1}, {2360, 1560, 2},
                                       {2560, 600, 1}};
    table *desk = table_open(1);
    table_resize(desk, sizes[_i][0], sizes[_i][1], (float)sizes[_i][2]);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    rect painted[NF_MAX_MOVES];
    size_t count = 0;
    const frame *picture = table_frame(desk);
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        if (command->kind == DRAW_SPRITE && command->sprite.kind == SPRITE_PAINT) {
            ck_assert_int_lt(count, NF_MAX_MOVES);
            ck_assert(memcmp(&command->clip, &command->area, sizeof(rect)) == 0);
            painted[count++] = command->area;
        }
    }
    ck_assert_int_eq(count, NF_MAX_MOVES);
    for (size_t square = 0; square < count; square++) {
        const rect area = painted[square];
        desk->now += 1000;
        table_click_at(desk,
                       square % 2 ? (point){area.x, area.y}
                                  : (point){rect_right(area) - 1, rect_bottom(area) - 1},
                       false);
        ck_assert_int_eq(game_last_move(table_game(desk)), square);
        table_shortcut(desk, 'z');
    }
    table_close(desk);
}
