/* Sprites and lines of text, painted when first drawn and kept while they are in use. */
#ifndef SDL_DRAW_TEXTURES_H
#define SDL_DRAW_TEXTURES_H

#include "sdl/draw/fonts.h"

enum { CACHED_TEXTURES = 640 };

typedef struct texture {
    uint64_t key;
    SDL_Surface *picture;
    int32_t ascent; /* of text */
    uint64_t used_at;
} texture;

/* A cache that evicts the least recently used texture, which can always be painted again. */
typedef struct textures {
    fonts *fonts;
    int64_t pixel_budget;
    int64_t pixels;
    uint64_t uses;
    size_t count;
    texture entries[CACHED_TEXTURES];
} textures;

/* A hash of what the command shows, apart from where and in which ink. */
uint64_t textures_key(const draw_command *command);

/* The texture is valid until the next call. Returns NULL if it cannot be made. */
const texture *textures_find(textures *cache, const draw_command *command);

void textures_clear(textures *cache);

#endif
