/* What the renderer really paints. */
#include "app/games.h"
#include "app/tour.h"
#include "sdl/draw/renderer.h"

#include <stdlib.h>

typedef struct easel {
    fonts *fonts;
    SDL_Surface *surface;
    renderer renderer;
} easel;

static easel *easel_open(const table *desk)
{
    easel *stand = calloc(1, sizeof *stand);
    ck_assert_ptr_nonnull(stand);
    stand->fonts = fonts_open();
    stand->surface =
        SDL_CreateRGBSurfaceWithFormat(0, desk->width, desk->height, 32, SDL_PIXELFORMAT_RGB888);
    ck_assert(renderer_attach(&stand->renderer, stand->surface, stand->fonts));
    return stand;
}

static void easel_close(easel *stand)
{
    renderer_detach(&stand->renderer);
    SDL_FreeSurface(stand->surface);
    fonts_close(stand->fonts);
    free(stand);
}

static int grey_at(const easel *stand, int x, int y)
{
    const uint32_t pixel = ((const uint32_t *)stand->surface->pixels)[y * stand->surface->w + x];
    return (int)(30 * (pixel >> 16 & 255) + 59 * (pixel >> 8 & 255) + 11 * (pixel & 255)) / 100;
}

/* The percentage of pixels that differ plainly in grey between two areas of one size. */
static int plain_difference(const easel *one, rect here, const easel *other, rect there)
{
    int count = 0;
    for (int y = 0; y < here.height; y++) {
        for (int x = 0; x < here.width; x++) {
            count += abs(grey_at(one, here.x + x, here.y + y) -
                         grey_at(other, there.x + x, there.y + y)) > 60;
        }
    }
    return 100 * count / (here.width * here.height);
}

TEST(sides_last_move_hint_and_frames_differ_in_grey)
{
    table *desk = table_open(1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    table_play(desk, "e5 d4 b2 f6");
    table_point(desk, EVENT_POINTER_MOVE, (point){0, 0}, false);
    easel *stand = easel_open(desk);
    const board_layout *layout = &table_frame(desk)->board;
    static const char *const pairs[][2] = {
        {"e5", "d4"}, /* red and white */
        {"f6", "d4"}, /* white, with the rim and without */
        {"g7", "h8"}, /* a hint, and an empty square */
    };
    for (size_t index = 0; index < COUNT_OF(pairs); index++) {
        if (index == 2) { /* the hint takes the place of the rim */
            table_shortcut(desk, 'h');
            table_reply(desk, "g7");
        }
        table_settle(desk);
        renderer_draw(&stand->renderer, table_frame(desk));
        const rect here = board_layout_square(layout, table_square(desk, pairs[index][0]));
        const rect there = board_layout_square(layout, table_square(desk, pairs[index][1]));
        ck_assert_int_ge(plain_difference(stand, here, stand, there), 8);
    }
    ck_assert_int_ge(plain_difference(stand, rect_grown(board_layout_cell(layout, 8), 12), stand,
                                      rect_grown(board_layout_cell(layout, 2), 12)),
                     5);
    ck_assert_int_eq(plain_difference(stand, board_layout_square(layout, 80), stand,
                                      board_layout_square(layout, 79)),
                     0);
    easel_close(stand);
    table_close(desk);
}

TEST(drawing_only_what_changed_leaves_the_same_picture_as_drawing_it_all)
{
    table *desk = table_open(1);
    table_resize(desk, 640, 480, 1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_FRIEND);
    easel *patched = easel_open(desk);
    for (size_t move = 0; move < 5; move++) {
        table_click(desk, &CENTRE_WON[3 * move]);
        for (int step = 0; step < 14; step++, desk->now += 90) {
            renderer_draw(&patched->renderer, table_frame(desk));
        }
    }
    ck_assert_int_eq(renderer_draw(&patched->renderer, table_frame(desk)).count, 0);
    easel *fresh = easel_open(desk);
    renderer_draw(&fresh->renderer, table_frame(desk));
    const rect whole = {0, 0, desk->width, desk->height};
    int largest = 0;
    for (int place = 0; place < whole.width * whole.height; place++) {
        largest = larger(largest, abs(grey_at(patched, place % 640, place / 640) -
                                      grey_at(fresh, place % 640, place / 640)));
    }
    ck_assert_int_le(largest, 2); /* SDL's blending rounds by a pixel's place in its run */
    easel_close(patched);
    easel_close(fresh);
    table_close(desk);
}

static double luminance(uint32_t red, uint32_t green, uint32_t blue)
{
    const uint32_t levels[] = {red, green, blue};
    static const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (size_t index = 0; index < 3; index++) {
        const double level = levels[index] / 255.0;
        sum +=
            weights[index] * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4));
    }
    return sum;
}

/* As WCAG defines it, against the average of what is really painted under the letters. */
static double contrast_of(const easel *bare, const draw_command *word)
{
    const rect area = rect_overlap(word->area, word->clip);
    uint32_t sums[3] = {0};
    for (int place = 0; place < area.width * area.height; place++) {
        const int offset =
            (area.y + place / area.width) * bare->surface->w + area.x + place % area.width;
        for (size_t part = 0; part < 3; part++) {
            sums[part] +=
                ((const uint32_t *)bare->surface->pixels)[offset] >> (16 - 8 * part) & 255;
        }
    }
    const uint32_t count = larger(area.width * area.height, 1);
    const double ground = luminance(sums[0] / count, sums[1] / count, sums[2] / count) + 0.05;
    const double letters = luminance(word->ink.red, word->ink.green, word->ink.blue) + 0.05;
    return fmax(ground / letters, letters / ground);
}

TEST_EACH(all_text_has_a_contrast_of_four_and_a_half, 2 * tour_length())
{
    static frame wordless;
    table *desk = table_open(1);
    desk->saved.settings[SETTING_THEME] = _i % 2;
    table_restart(desk);
    const char *name = tour_go_to(desk, _i / 2);
    table_resize(desk, 640, 480, 1);
    const frame *picture = table_frame(desk);
    size_t first_live = 0;
    for (size_t index = 0; index < picture->command_count; index++) {
        const draw_command *command = &picture->commands[index];
        if (command->kind != DRAW_TEXT) {
            wordless.commands[wordless.command_count++] = *command;
        }
        first_live = command->kind == DRAW_FILL && command->area.height == 480 ? index : first_live;
    }
    easel *bare = easel_open(desk);
    renderer_draw(&bare->renderer, &wordless);
    for (size_t index = first_live; index < picture->command_count; index++) {
        const draw_command *word = &picture->commands[index];
        if (word->kind == DRAW_TEXT && !rect_is_empty(rect_overlap(word->area, word->clip))) {
            ck_assert_msg(word->ink.alpha == 255 && contrast_of(bare, word) >= 4.5,
                          "%s: \"%s\" has %.2f", name, word->text, contrast_of(bare, word));
        }
    }
    wordless.command_count = 0;
    easel_close(bare);
    table_close(desk);
}
