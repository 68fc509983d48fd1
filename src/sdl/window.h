/* The window on the desktop: opening it where it fits, and reading back where it is. */
#ifndef SDL_WINDOW_H
#define SDL_WINDOW_H

#include "play/profile/profile.h"
#include "ui/frame/geometry.h"

#include <SDL.h>

/* False if there is no display, with the cause in SDL_GetError. */
bool window_start_video(void);

/* Only as the program ends. */
void window_stop_video(void);

/* Where to open, given the usable area of each screen, the first being the main one. */
window_place window_choose_place(window_place saved, const rect screens[], size_t screen_count);

/* A width above 0 overrides the saved size. NULL on failure, with the cause in SDL_GetError. */
SDL_Window *window_open(window_place saved, int32_t width, int32_t height);

/* While it is maximised or full screen, the size to come back to is kept from `before`. */
window_place window_read_place(SDL_Window *window, window_place before);

#endif
