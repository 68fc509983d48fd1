/* Watched games in a row, drawn by the real renderer. */
#include "app/table.h"
#include "sdl/draw/renderer.h"

#include <stdlib.h>
#include <sys/resource.h>

static long peak_memory(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void watch_until(table *desk, renderer *pen, long games)
{
    while (scoreline_games(&profile_variant(table_player(desk))->tally) < games) {
        if (desk->asked) {
            table_answer(desk);
        }
        desk->now += 2000;
        table_send(desk, (event){.kind = EVENT_TIME});
        renderer_draw(pen, table_frame(desk));
    }
}

TEST(memory_stays_flat_over_a_thousand_watched_games)
{
    const long games = 1000;
    static renderer pen;
    fonts *library = fonts_open();
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, 640, 480, 32, SDL_PIXELFORMAT_RGB888);
    ck_assert(renderer_attach(&pen, surface, library));
    table *desk = table_open(1);
    desk->ruler = fonts_ruler(library);
    table_restart(desk);
    table_resize(desk, 640, 480, 1);
    table_choose(desk, NF_ULTIMATE, OPPONENT_WATCH);
    table_set(desk, SETTING_WATCH_SPEED, SPEED_FAST);

    watch_until(desk, &pen, games / 5);
    const long warm = peak_memory();
    watch_until(desk, &pen, games);
    printf("peak memory after %ld and %ld games: %ld and %ld KiB\n", games / 5, games, warm,
           peak_memory());
    ck_assert_int_le(peak_memory(), warm + warm / 20);
    ck_assert(table_player(desk)->results.count == 0 && desk->kept_count == 0);
    ck_assert(record_is_blank(&profile_variant(table_player(desk))->record));

    table_close(desk);
    renderer_detach(&pen);
    SDL_FreeSurface(surface);
    fonts_close(library);
}
