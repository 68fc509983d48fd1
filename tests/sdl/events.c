/* The whole program but main(), on SDL's dummy driver, fed real SDL events. */
#include "platform/keyboard.h"
#include "sdl/desktop.h"
#include "sdl/input.h"
#include "sdl/window.h"
#include "support/test.h"

#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static desktop running;

static const view *shown(void)
{
    return app_view(running.app);
}

static const frame *picture(void)
{
    return app_draw(running.app, desktop_now());
}

static void settle(void)
{
    do {
        desktop_step(&running, desktop_now() + 2);
    } while (picture()->moving);
}

static void open_screen(int32_t width, int32_t height)
{
    setenv("SDL_VIDEODRIVER", "dummy", 1);
    setenv("SDL_AUDIODRIVER", "none-such", 1);
    ck_assert(window_start_video());
    static profile player;
    profile_init(&player, &(random_stream){1});
    player.kind = NF_ULTIMATE;
    profile_set_opponent(&player, OPPONENT_FRIEND);
    ck_assert(desktop_open(&running, &(flags){.width = width, .height = height},
                           &(app_start){.player = &player, .entropy = 2, .now = desktop_now()},
                           NULL));
    settle();
}

static void close_screen(void)
{
    ck_assert_int_eq(desktop_close(&running).status, STORE_OK);
    SDL_Quit();
}

static void push(SDL_Event raw)
{
    ck_assert_int_eq(SDL_PushEvent(&raw), 1);
    desktop_step(&running, desktop_now());
}

/* With the mouse event that SDL makes for each finger, which must not count as well. */
static void finger(Uint32 type, point spot)
{
    push((SDL_Event){.tfinger = {.type = type,
                                 .touchId = 7,
                                 .fingerId = 1,
                                 .x = (float)spot.x / (float)shown()->width,
                                 .y = (float)spot.y / (float)shown()->height}});
    if (type != SDL_FINGERMOTION) {
        push((SDL_Event){
            .button = {.type = type == SDL_FINGERDOWN ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                       .which = SDL_TOUCH_MOUSEID,
                       .button = SDL_BUTTON_LEFT,
                       .x = spot.x,
                       .y = spot.y}});
    }
}

static void tap(point spot)
{
    finger(SDL_FINGERDOWN, spot);
    finger(SDL_FINGERUP, spot);
    settle();
}

static point centre_of(nf_move square)
{
    return rect_centre(board_layout_square(&picture()->board, square));
}

static void press_key(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers)
{
    push((SDL_Event){.key = {.type = SDL_KEYDOWN,
                             .keysym = {.scancode = place, .sym = symbol, .mod = modifiers}}});
}

static nf_move last_move(void)
{
    return game_last_move(profile_game(shown()->player));
}

TEST(on_small_squares_a_tap_zooms_and_a_second_plays)
{
    open_screen(640, 480);
    const nf_move square = nf_move_at(8, 0);
    ck_assert_int_lt(picture()->board.square, 44);
    tap(centre_of(square));
    ck_assert_int_eq(last_move(), NF_NO_MOVE);
    ck_assert_int_ge(picture()->board.square, 44);
    tap(centre_of(square));
    ck_assert_int_eq(last_move(), square);
    ck_assert_int_lt(picture()->board.square, 44);
    close_screen();
}

TEST(a_tap_outside_the_zoomed_board_shows_the_whole_again)
{
    open_screen(640, 480);
    tap(centre_of(nf_move_at(4, 4)));
    ck_assert(shown()->marks.zoomed);
    tap((point){picture()->board.window.x + 2, picture()->board.window.y + 2});
    ck_assert(!shown()->marks.zoomed);
    ck_assert_int_eq(last_move(), NF_NO_MOVE);
    close_screen();
}

TEST(large_squares_take_one_tap)
{
    open_screen(DEFAULT_WIDTH, DEFAULT_HEIGHT);
    tap(centre_of(3));
    ck_assert_int_eq(last_move(), 3);
    ck_assert_str_eq(shown()->notice.text, "");
    close_screen();
}

TEST(the_mouse_takes_one_click_however_small_the_squares)
{
    open_screen(640, 480);
    const point spot = centre_of(3);
    for (Uint32 type = SDL_MOUSEBUTTONDOWN; type <= SDL_MOUSEBUTTONUP; type++) {
        push((SDL_Event){
            .button = {.type = type, .button = SDL_BUTTON_LEFT, .x = spot.x, .y = spot.y}});
    }
    ck_assert_int_eq(last_move(), 3);
    close_screen();
}

TEST(a_list_scrolls_by_finger_and_by_wheel)
{
    open_screen(640, 480);
    press_key(SDL_SCANCODE_F1, SDLK_F1, 0);
    finger(SDL_FINGERDOWN, (point){320, 400});
    finger(SDL_FINGERMOTION, (point){320, 300});
    finger(SDL_FINGERUP, (point){320, 300});
    ck_assert_int_eq(shown()->scroll, 100);
    push((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = 1, .preciseY = 1}});
    ck_assert(shown()->scroll > 0 && shown()->scroll < 100);
    close_screen();
}

TEST(letters_follow_the_layout_and_digits_work_on_azerty_and_the_number_pad)
{
    open_screen(640, 480);
    press_key(SDL_SCANCODE_Q, SDLK_a, 0);
    press_key(SDL_SCANCODE_1, SDLK_AMPERSAND, 0);
    ck_assert_int_eq(last_move(), 0);
    press_key(SDL_SCANCODE_B, SDLK_b, 0);
    press_key(SDL_SCANCODE_KP_1, SDLK_KP_1, KMOD_NUM);
    ck_assert_int_eq(last_move(), 1);
    press_key(SDL_SCANCODE_W, SDLK_z, KMOD_LCTRL);
    ck_assert_int_eq(last_move(), 0);
    close_screen();
}

TEST_EACH(the_number_pad_moves_while_num_lock_is_off, 9)
{
    static const int32_t moves[] = {KEY_END,   KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT,   0,
                                    KEY_RIGHT, KEY_HOME, KEY_UP,        KEY_PAGE_UP};
    SDL_KeyboardEvent raw = {
        .keysym = {.scancode = (SDL_Scancode)(SDL_SCANCODE_KP_1 + _i), .sym = SDLK_KP_1 + _i}};
    ck_assert_int_eq(keys_translate(&raw).code, KEYBOARD_HAS_NUM_LOCK ? moves[_i] : '1' + _i);
    raw.keysym.mod = KMOD_NUM;
    ck_assert_int_eq(keys_translate(&raw).code, '1' + _i);
}

static void drop(const char *path)
{
    static SDL_Event dropped = {.type = SDL_DROPFILE};
    dropped.drop.file = SDL_strdup(path); /* the receiver frees it */
    push(dropped);
}

TEST(a_dropped_file_opens_in_practice_and_a_missing_one_is_explained)
{
    char path[] = "/tmp/ninefold-dropped-XXXXXX";
    const int file = mkstemp(path);
    ck_assert_int_eq(write(file, "1. e5 d4\r\n", 10), 10);
    close(file);
    open_screen(640, 480);
    drop(path);
    ck_assert_int_eq(shown()->player->opponent, OPPONENT_PRACTICE);
    ck_assert_int_eq(profile_game(shown()->player)->shown, 2);
    unlink(path);
    drop(path);
    ck_assert_ptr_nonnull(
        strstr(app_draw(running.app, desktop_now())->paragraphs[1], "no such file"));
    close_screen();
}

TEST(dropped_text_of_several_lines_opens_as_one_game)
{
    static const char *const lines[] = {"[Game \"ultimate\"]", "1. e5 d4", "2. b2"};
    open_screen(640, 480);
    for (size_t drop = 2; drop <= COUNT_OF(lines); drop++) {
        for (size_t line = 0; line < drop; line++) {
            push((SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(lines[line])}});
        }
        push((SDL_Event){.type = SDL_DROPCOMPLETE});
        ck_assert_int_eq(profile_game(shown()->player)->shown, drop);
    }
    close_screen();
}

TEST(no_input_method_is_asked_for_text)
{
    open_screen(640, 480);
    ck_assert(!SDL_IsTextInputActive());
    close_screen();
}

TEST_EACH(the_window_opens_within_a_screen_that_exists, 5)
{
    static const struct {
        window_place saved;
        rect running;
    } cases[] = {
        {{0}, {0, 28, 1366, 740}},
        {{0}, {0, 0, 3840, 2160}},
        {{0}, {0, 0, 800, 1280}},
        {{.x = 2500, .y = 100, .width = 1900, .height = 1000}, {0, 0, 1366, 768}},
        {{.x = 900, .y = -100, .width = 800, .height = 600}, {0, 0, 1366, 768}},
    };
    const rect bounds = cases[_i].running;
    const window_place place = window_choose_place(cases[_i].saved, &bounds, 1);
    const rect seen = rect_overlap((rect){place.x, place.y, place.width, place.height}, bounds);
    ck_assert(seen.width == place.width && seen.height == place.height);
    ck_assert(place.width >= 640 && place.height >= 480);
}

TEST(a_window_on_a_second_screen_stays_where_it_was)
{
    const rect screens[] = {{0, 0, 1366, 768}, {1366, 0, 1920, 1080}};
    const window_place saved = {.x = 1500, .y = 50, .width = 1600, .height = 1000};
    const window_place place = window_choose_place(saved, screens, 2);
    ck_assert(place.x == 1500 && place.y == 50 && place.width == 1600 && place.height == 1000);
}
