/* The loop that joins the app to a window. */
#ifndef SDL_DESKTOP_H
#define SDL_DESKTOP_H

#include "app/app.h"
#include "app/flags.h"
#include "sdl/draw/renderer.h"
#include "sdl/input.h"
#include "sdl/services.h"

typedef struct desktop {
    services world;
    app *app;
    SDL_Window *window;
    SDL_Cursor *hand;
    renderer renderer;
    input input;
    app_wishes granted;
    char *dropped; /* the text of a drop that is not complete */
    size_t dropped_length;
    bool exposed; /* the whole window must be sent again */
    bool ready;   /* the first frame is up */
    bool frame_times;
} desktop;

instant desktop_now(void);

/* SDL's video must be running. False on failure, with the cause in SDL_GetError. */
bool desktop_open(desktop *self, const flags *given, const app_start *start, data_folder *folder);

/* Also after a failed open. Returns how the last save ended. */
store_error desktop_close(desktop *self);

/* Sleeps until something happens, at the latest until `deadline`, and then handles it and draws.
 * False once the app wishes to quit. */
bool desktop_step(desktop *self, instant deadline);

#endif
