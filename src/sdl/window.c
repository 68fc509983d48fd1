#include "sdl/window.h"

#include "sdl/draw/assets.h"
#include "ui/frame/theme.h"
#include "words/words.h"

#include <SDL_image.h>

enum { MAX_SCREENS = 16, TITLE_BAR = 40 };

static bool driver_is(const char *name)
{
    return SDL_strcmp(SDL_GetCurrentVideoDriver(), name) == 0;
}

bool window_start_video(void)
{
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
    /* By name, since older SDL headers lack these. */
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    SDL_SetHint("SDL_APP_NAME", words(SAY_NINEFOLD));
    /* Unless the environment forbids it, sdl2-compat hides the scale of a Wayland screen. */
    SDL_setenv("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", false);
    /* By default sdl2-compat also reports a US keyboard's letters for those of another script. */
    SDL_SetHint("SDL_KEYCODE_OPTIONS", "french_numbers");
    /* The name of the desktop entry, by which a desktop finds the window's icon. */
    SDL_setenv("SDL_VIDEO_X11_WMCLASS", "ninefold", false);
    SDL_setenv("SDL_VIDEO_WAYLAND_WMCLASS", "ninefold", false);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return false;
    }
    /* SDL falls back on drivers that show nothing, which is only right if one was asked for. */
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    if ((asked == NULL || *asked == '\0') && (driver_is("offscreen") || driver_is("dummy"))) {
        SDL_Quit();
        SDL_SetError("%s", words(SAY_DISPLAY_UNSET));
        return false;
    }
    /* An input method would keep typed moves to itself, or raise a keyboard on the screen. */
    SDL_StopTextInput();
    /* To pass these on, sdl2-compat waits for a lock that a stalled sound device holds. */
    SDL_EventState(SDL_AUDIODEVICEADDED, SDL_IGNORE);
    SDL_EventState(SDL_AUDIODEVICEREMOVED, SDL_IGNORE);
    /* X11 takes pixels directly, which spares loading OpenGL. Wayland has no such way. */
    if (driver_is("x11")) {
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    return true;
}

void window_stop_video(void)
{
    /* On X11, SDL wakes itself by a message on a second connection. Xlib reports a fatal error if
     * the window is destroyed before that arrives, so there the process's exit cleans up. */
    if (SDL_GetCurrentVideoDriver() == NULL || !driver_is("x11")) {
        SDL_Quit();
    }
}

static const rect *screen_holding(window_place place, const rect screens[], size_t screen_count)
{
    const point centre = rect_centre((rect){place.x, place.y, place.width, place.height});
    for (size_t index = 0; index < screen_count; index++) {
        if (rect_holds(screens[index], centre)) {
            return &screens[index];
        }
    }
    return NULL;
}

window_place window_choose_place(window_place saved, const rect screens[], size_t screen_count)
{
    const rect *home = saved.width > 0 ? screen_holding(saved, screens, screen_count) : NULL;
    const rect screen = home != NULL ? *home : screens[0];
    window_place place = saved;
    if (saved.width <= 0) {
        /* The default size; less on a small screen, and more on one with very many pixels. */
        const float room = fminf((float)screen.width / (float)DEFAULT_WIDTH,
                                 (float)screen.height / (float)DEFAULT_HEIGHT);
        const float factor = fminf(fmaxf(0.7f * room, 1), 0.92f * room);
        place.width = scaled(DEFAULT_WIDTH, factor);
        place.height = scaled(DEFAULT_HEIGHT, factor);
    }
    place.width = clamp(place.width, SMALLEST_SIDE, screen.width);
    place.height =
        clamp(place.height, SMALLEST_SIDE, screen.height - (home != NULL ? 0 : TITLE_BAR));
    if (home == NULL) {
        place.x = screen.x + (screen.width - place.width) / 2;
        place.y = screen.y + (screen.height - place.height) / 2;
    }
    place.x = clamp(place.x, screen.x, rect_right(screen) - place.width);
    place.y = clamp(place.y, screen.y, rect_bottom(screen) - place.height);
    return place;
}

static size_t list_screens(rect screens[MAX_SCREENS])
{
    size_t count = 0;
    for (int index = 0; index < SDL_GetNumVideoDisplays() && count < MAX_SCREENS; index++) {
        SDL_Rect bounds;
        if (SDL_GetDisplayUsableBounds(index, &bounds) == 0 && bounds.w > 0 && bounds.h > 0) {
            screens[count++] = (rect){bounds.x, bounds.y, bounds.w, bounds.h};
        }
    }
    if (count == 0) {
        screens[count++] = (rect){0, 0, DEFAULT_WIDTH, DEFAULT_HEIGHT};
    }
    return count;
}

static void set_icon(SDL_Window *window)
{
    SDL_Surface *icon =
        IMG_Load_RW(SDL_RWFromConstMem(asset_icon.bytes, (int)asset_icon.length), 1);
    if (icon != NULL) {
        SDL_SetWindowIcon(window, icon);
        SDL_FreeSurface(icon);
    }
}

SDL_Window *window_open(window_place saved, int32_t width, int32_t height)
{
    rect screens[MAX_SCREENS];
    const size_t screen_count = list_screens(screens);
    window_place place = window_choose_place(saved, screens, screen_count);
    if (width > 0) {
        const rect screen = screens[0];
        place = (window_place){.x = screen.x + larger(screen.width - width, 0) / 2,
                               .y = screen.y + larger(screen.height - height, 0) / 2,
                               .width = width,
                               .height = height};
    }
    const Uint32 style = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI |
                         (place.maximised ? SDL_WINDOW_MAXIMIZED : 0);
    SDL_Window *window =
        SDL_CreateWindow(words(SAY_NINEFOLD), place.x, place.y, place.width, place.height, style);
    if (window != NULL) {
        SDL_SetWindowMinimumSize(window, SMALLEST_SIDE, SMALLEST_SIDE);
        set_icon(window);
        /* X11 placed the window's border, not its content, at the saved position. SDL can correct
         * that once an event has told it the border's size. */
        if (saved.width > 0 && width == 0 && !place.maximised) {
            SDL_PumpEvents();
            SDL_SetWindowPosition(window, place.x, place.y);
        }
    }
    return window;
}

window_place window_read_place(SDL_Window *window, window_place before)
{
    const Uint32 style = SDL_GetWindowFlags(window);
    window_place place = before;
    if (before.full_screen || (style & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) {
        return place;
    }
    place.maximised = (style & SDL_WINDOW_MAXIMIZED) != 0;
    if (!place.maximised) {
        SDL_GetWindowPosition(window, &place.x, &place.y);
        SDL_GetWindowSize(window, &place.width, &place.height);
    }
    return place;
}
