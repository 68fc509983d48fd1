/* Lays pictures over an opaque surface. SDL's software renderer does the same, but several times
 * more slowly once a picture is tinted or stretched. All pixels are 0xAARRGGBB. */
#ifndef SDL_DRAW_BLEND_H
#define SDL_DRAW_BLEND_H

#include "ui/frame/frame.h"

#include <SDL.h>

/* `clip` must lie within the target. */
void blend_fill(SDL_Surface *target, rect clip, ink shade);

/* The picture is stretched to `area`, and each of its channels is multiplied by the tint's. */
void blend_picture(SDL_Surface *target, rect clip, const SDL_Surface *picture, rect area, ink tint);

#endif
