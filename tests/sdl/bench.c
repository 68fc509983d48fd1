/* The processor time of frames that are laid out and painted as in the window, but not presented.
 * Only here can a zoom be measured, since it takes a finger, which Xvfb lacks. */
#include "app/games.h"
#include "app/table.h"
#include "sdl/draw/renderer.h"

#include <stdlib.h>
#include <time.h>

enum { ZOOMS = 16, FRAME_MS = 16, MOST_FRAMES = 8192 };

typedef struct bench {
    table *desk;
    fonts *library;
    renderer pen;
    double times[MOST_FRAMES];
    size_t count;
} bench;

static double processor_ms(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return 1e3 * (double)now.tv_sec + (double)now.tv_nsec / 1e6;
}

static bench *bench_open(opponent against, point size, float density)
{
    bench *run = calloc(1, sizeof *run);
    ck_assert_ptr_nonnull(run);
    run->library = fonts_open();
    run->desk = table_open(1);
    run->desk->ruler = fonts_ruler(run->library);
    table_restart(run->desk);
    table_choose(run->desk, NF_ULTIMATE, against);
    table_resize(run->desk, size.x, size.y, density);
    ck_assert(renderer_attach(
        &run->pen, SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888),
        run->library));
    renderer_draw(&run->pen, table_frame(run->desk));
    return run;
}

static void time_frames(bench *run, int32_t milliseconds)
{
    table *desk = run->desk;
    for (const instant end = desk->now + milliseconds; desk->now < end; desk->now += FRAME_MS) {
        table_send(desk, (event){.kind = EVENT_TIME});
        const double started = processor_ms();
        if (app_needs_drawing(desk->app, desk->now) && run->count < MOST_FRAMES &&
            renderer_draw(&run->pen, table_frame(desk)).count > 0) {
            run->times[run->count++] = processor_ms() - started;
        }
    }
}

static int by_time(const void *one, const void *other)
{
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static void bench_report(bench *run, const char *name)
{
    SDL_Surface *surface = run->pen.target;
    qsort(run->times, run->count, sizeof run->times[0], by_time);
    size_t quick = 0;
    while (quick < run->count && run->times[quick] < FRAME_MS) {
        quick++;
    }
    printf("| %s, %dx%d, not presented | %zu | %.1f ms | %.2f%% | %.1f ms | |\n", name, surface->w,
           surface->h, run->count, run->times[run->count / 2],
           100.0 * (double)quick / (double)run->count, run->times[run->count - 1]);
    fflush(stdout);
    table_close(run->desk);
    renderer_detach(&run->pen);
    SDL_FreeSurface(surface);
    fonts_close(run->library);
    free(run);
}

/* Both densities make a square too small for a finger. */
TEST_EACH(zoom, 2)
{
    bench *run = _i == 0 ? bench_open(OPPONENT_FRIEND, (point){DEFAULT_WIDTH, DEFAULT_HEIGHT}, 1.5f)
                         : bench_open(OPPONENT_FRIEND, (point){1080, 2340}, 3);
    table *desk = run->desk;
    table_play(desk, CENTRE_WON);
    table_settle(desk);
    renderer_draw(&run->pen, table_frame(desk));
    for (uint32_t zoom = 0; zoom < ZOOMS; zoom++) {
        const uint32_t board = (5 + zoom % 8) % BOARD_COUNT;
        table_click_at(desk, table_centre_of(desk, nf_move_at(board, 0)), true);
        ck_assert(table_view(desk)->marks.zoomed);
        time_frames(run, 2 * ZOOM_MS);
        table_key(desk, KEY_ESCAPE);
        time_frames(run, 2 * ZOOM_MS);
    }
    bench_report(run, "A zoom");
}

TEST(watching)
{
    bench *run = bench_open(OPPONENT_WATCH, (point){3840, 2160}, 1);
    while (!game_is_over(profile_game(table_player(run->desk)))) {
        while (run->desk->asked) {
            table_answer(run->desk);
        }
        time_frames(run, 200);
    }
    bench_report(run, "A watched game");
}
