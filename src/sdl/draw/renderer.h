/* A frame becomes pixels. It is drawn in software, and only where it has changed: that starts far
 * sooner and uses far less memory than OpenGL, and an animation costs little even at 4K. */
#ifndef SDL_DRAW_RENDERER_H
#define SDL_DRAW_RENDERER_H

#include "sdl/draw/damage.h"
#include "sdl/draw/textures.h"

typedef struct renderer {
    SDL_Surface *target;
    SDL_Surface *buffer; /* the target's own pixels, unless their format must be converted */
    textures textures;
    damage_map drawn;
} renderer;

/* The renderer must be zeroed or detached. False on failure, with the cause in SDL_GetError. */
bool renderer_attach(renderer *self, SDL_Surface *target, fonts *library);
void renderer_detach(renderer *self);

/* Returns the areas of the target that it changed. */
damage renderer_draw(renderer *self, const frame *picture);

static inline SDL_Rect to_sdl_rect(rect area)
{
    return (SDL_Rect){area.x, area.y, area.width, area.height};
}

#endif
