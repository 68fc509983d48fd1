/* Sprites and lines of text, painted when first drawn and kept while they are in use. */
#ifndef SDL_DRAW_TEXTURES_H
#define SDL_DRAW_TEXTURES_H

#include "sdl/draw/fonts.h"

enum { KEPT_TEXTURES = 640 };

typedef struct texture {
    uint64_t key;
    SDL_Surface *picture;
    int32_t ascent; /* of text */
    uint64_t used_at;
} texture;

/* Any of them can be painted again, so any may be dropped. */
typedef struct textures {
    fonts *fonts;
    int64_t pixel_budget;
    int64_t pixels;
    uint64_t uses;
    size_t count;
    texture kept[KEPT_TEXTURES];
} textures;

/* What the command shows, apart from where and in which ink. */
uint64_t textures_key(const draw_command *command);

/* Good until the next call. NULL if it cannot be made. */
const texture *textures_find(textures *store, const draw_command *command);

void textures_clear(textures *store);

#endif
