/* The compiled-in fonts, at whatever size is asked for. They need no display. */
#ifndef SDL_DRAW_FONTS_H
#define SDL_DRAW_FONTS_H

#include "ui/frame/frame.h"

#include <SDL.h>

typedef struct fonts fonts;

/* NULL on failure, here and below, with the cause in SDL_GetError. */
fonts *fonts_open(void);
void fonts_close(fonts *library);

text_ruler fonts_ruler(fonts *library);

/* Draws white text on a clear surface. `ascent` is the distance from its top to the baseline. */
SDL_Surface *fonts_render(fonts *library, font type, const char *text, int32_t *ascent);

#endif
