/* Files from assets/, compiled in so that the program runs from anywhere. */
#ifndef SDL_DRAW_ASSETS_H
#define SDL_DRAW_ASSETS_H

#include <stddef.h>
#include <stdint.h>

typedef struct asset {
    const uint8_t *bytes;
    size_t length;
} asset;

extern const asset asset_cabin_regular;
extern const asset asset_cabin_medium;
extern const asset asset_cabin_semibold;
extern const asset asset_cabin_bold;
extern const asset asset_cabinsketch_bold;
extern const asset asset_icon;

#define ICON(name, file) extern const asset asset_##file;
#include "ui/frame/icons.def"
#undef ICON

#endif
