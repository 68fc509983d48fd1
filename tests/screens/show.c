/* Watch as a show: its captions, its recap, and the bare full screen. */
#include "app/games.h"
#include "app/table.h"

enum { TICK_MS = 50 };

static table *start_show(nf_game kind, watch_speed speed)
{
    table *desk = table_open(1);
    table_choose(desk, kind, OPPONENT_WATCH);
    table_set(desk, SETTING_WATCH_SPEED, speed);
    return desk;
}

static void tick(table *desk)
{
    while (desk->asked) {
        table_answer(desk);
    }
    desk->now += TICK_MS;
    table_send(desk, (event){.kind = EVENT_TIME});
}

/* A bare show narrates its caption last: a heading, and then the text. */
static sentence caption_on_show(table *desk)
{
    static const char *const headings[] = {"Move ", "The turning", "What ", "How it ended"};
    const frame *picture = table_frame(desk);
    for (size_t index = 0; picture->paragraph_count >= 2 && index < COUNT_OF(headings); index++) {
        const char *const *last = picture->paragraphs + picture->paragraph_count - 2;
        if (strncmp(last[0], headings[index], strlen(headings[index])) == 0) {
            return words_joined(last[0], last[1]);
        }
    }
    return NO_WORDS;
}

/* The move that a caption names is the last on the board, and a board that it takes is taken. */
static void assert_true_of_board(const table *desk, const char *caption)
{
    const board_scene scene = app_board(desk->app);
    const nf_move move = game_last_move(&scene.line);
    if (strstr(caption, " plays ") == NULL) {
        return;
    }
    const nf_move_name name = nf_move_write(move);
    const sentence played =
        WORDS(SAY_TWO_SENTENCES, scene_piece_at(&scene, move) == RED ? "Red plays" : "White plays",
              name.text);
    ck_assert_msg(strstr(caption, played.text) != NULL, "%s: not %s", caption, played.text);
    if (strstr(caption, "which takes") != NULL) {
        const nf_side mover = nf_position_piece(&scene.position, move);
        ck_assert(nf_position_boards(&scene.position, mover) >> nf_move_board(move) & 1);
        ck_assert_ptr_nonnull(strstr(caption, words_board(nf_move_board(move))));
    }
}

TEST_EACH(through_a_whole_game_each_caption_is_true_and_stays_fifty_ms_a_character, 3 * GAME_COUNT)
{
    const watch_speed speed = _i % 3;
    table *desk = start_show(_i / 3, speed);
    table_key(desk, KEY_F11);
    table_wait(desk, 3000);
    sentence shown = NO_WORDS;
    instant since = 0;
    int captions = 0;
    bool has_recap = false;
    while (!table_shows(desk, "Game 2")) {
        tick(desk);
        const sentence now = caption_on_show(desk);
        if (strcmp(now.text, shown.text) == 0) {
            continue;
        }
        ck_assert_msg(desk->now - since >= 50 * (instant)strlen(shown.text), "%s", shown.text);
        assert_true_of_board(desk, now.text);
        const bool is_remark = strncmp(now.text, "Move ", strlen("Move ")) == 0;
        ck_assert(speed != SPEED_FAST || !is_remark || strstr(now.text, "a blunder") != NULL ||
                  strstr(now.text, "takes") != NULL || strstr(now.text, "wins") != NULL);
        has_recap |= !is_remark && now.text[0] != '\0';
        captions += now.text[0] != '\0';
        shown = now;
        since = desk->now;
    }
    ck_assert(has_recap && captions >= 3);
    ck_assert(table_player(desk)->results.count == 0 && desk->kept_count == 0);
    table_close(desk);
}

TEST(a_mistake_is_confirmed_before_it_is_told_and_stands_on_the_side_that_moved)
{
    table *desk = start_show(NF_ULTIMATE, SPEED_NORMAL);
    desk->nodes = 20000;
    table_play(desk, MIDDLE_GAME " g7");
    ck_assert(!table_shows(desk, "a blunder"));
    table_key(desk, KEY_F11);
    tick(desk);
    table_wait(desk, 3000);
    assert_shows(desk, "Move 16 · a blunder g7");
    const frame *picture = table_frame(desk);
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *word = &picture->commands[index];
        ck_assert(word->kind != DRAW_TEXT || strstr(word->text, "blunder") == NULL ||
                  rect_right(word->area) < picture->board.window.x);
    }
    table_close(desk);
}

TEST(the_recap_replays_the_turning_point_and_waits_while_paused)
{
    table *desk = start_show(NF_CLASSIC, SPEED_FAST);
    table_play(desk, CLASSIC_LOSS);
    while (!table_shows(desk, "The turning point · move 3")) {
        tick(desk);
    }
    assert_moves(desk, "a1 a2 b1 b2");
    table_press(desk, action_of(WATCH_PAUSE));
    table_wait(desk, 60000);
    table_press(desk, action_of(ACTION_REDO));
    assert_moves(desk, "a1 a2 b1 b2 c3");
    table_press(desk, action_of(ACTION_REDO));
    assert_shows(desk, "What followed White plays c2");
    table_press(desk, action_of(ACTION_UNDO));
    assert_shows(desk, "Paused.");
    table_close(desk);
}

TEST(a_draw_is_in_the_score_and_a_failed_coach_holds_nothing_up)
{
    table *desk = start_show(NF_CLASSIC, SPEED_FAST);
    table_play(desk, CLASSIC_DRAW);
    assert_shows(desk, "Game 1 · 1 draw so far");
    table_fail(desk, NF_NO_MEMORY);
    table_wait(desk, 60000);
    assert_heard(desk, "How it ended");
    assert_shows(desk, "Game 2 · 1 draw so far");
    table_close(desk);
}

TEST(in_full_screen_the_controls_and_the_pointer_go_after_three_seconds_and_come_back)
{
    table *desk = start_show(NF_ULTIMATE, SPEED_NORMAL);
    table_wait(desk, 5000);
    ck_assert(table_offers(desk, action_of(WATCH_PAUSE)));
    table_key(desk, KEY_F11);
    for (int round = 0; round < 3; round++) {
        table_wait(desk, 2999);
        ck_assert(table_offers(desk, action_with(ACTION_OPEN, PLACE_PLAY)) &&
                  !app_get_wishes(desk->app).hidden_pointer);
        table_wait(desk, 1);
        ck_assert(table_frame(desk)->control_count == 0 &&
                  app_get_wishes(desk->app).hidden_pointer);
        if (round == 0) {
            table_key(desk, KEY_TAB);
        } else {
            table_point(desk, EVENT_POINTER_MOVE, (point){round, 0}, false);
        }
    }
    table_close(desk);
}

TEST_EACH(with_reduced_motion_nothing_in_the_show_slides, 2)
{
    static frame before;
    table *desk = start_show(NF_ULTIMATE, SPEED_NORMAL);
    if (_i == 1) {
        table_set(desk, SETTING_REDUCED_MOTION, SWITCHED_ON);
    }
    table_key(desk, KEY_F11);
    table_play(desk, "e5 e4 e2 d4 b1 e1");
    table_reply(desk, "d3");
    while (table_game(desk)->shown == 6) {
        tick(desk);
    }
    before = *table_frame(desk);
    table_wait(desk, 80);
    const frame *after = table_frame(desk);
    bool is_still = before.command_count == after->command_count;
    for (size_t index = 0; is_still && index < before.command_count; index++) {
        is_still =
            memcmp(&before.commands[index].clip, &after->commands[index].clip, sizeof(rect)) == 0;
    }
    ck_assert(after->control_count == 0 && is_still == (_i == 1));
    table_close(desk);
}

TEST(a_zoom_paints_no_wood_while_it_moves_and_a_little_each_frame_after)
{
    table *desk = table_open(1);
    table_shortcut(desk, '2');
    table_resize(desk, 480, 800, 1);
    const int32_t size = table_frame(desk)->board.wood.width;
    table_click_at(desk, table_centre_of(desk, 40), true);
    int32_t sharp = 0;
    for (int32_t passed = 0; passed < 2 * ZOOM_MS; passed += 16, desk->now += 16) {
        const frame *picture = table_frame(desk);
        int32_t height = 0;
        for (size_t index = 0; index < picture->command_count; index++) {
            const sprite *recipe = &picture->commands[index].sprite;
            height +=
                recipe->kind == SPRITE_WOOD && recipe->wood.board_size > size ? recipe->height : 0;
        }
        ck_assert_int_le(height, passed < ZOOM_MS ? 0 : sharp + size / 10);
        sharp = height;
    }
    ck_assert_int_eq(sharp, size);
    table_close(desk);
}
