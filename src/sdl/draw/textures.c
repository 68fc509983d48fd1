#include "sdl/draw/textures.h"

#include "art/art.h"
#include "base/hash.h"
#include "sdl/draw/assets.h"

#include <SDL_image.h>

uint64_t textures_key(const draw_command *command)
{
    if (command->kind != DRAW_TEXT) {
        return hash_bytes(HASH_START, &command->sprite, sizeof command->sprite);
    }
    return hash_bytes(hash_bytes(HASH_START, command->text, SDL_strlen(command->text)),
                      &command->font, sizeof command->font);
}

static void drop(textures *store, texture *entry)
{
    store->pixels -= (int64_t)entry->picture->w * entry->picture->h;
    SDL_FreeSurface(entry->picture);
    *entry = store->kept[--store->count];
}

void textures_clear(textures *store)
{
    while (store->count > 0) {
        drop(store, &store->kept[0]);
    }
}

static void make_room(textures *store, int64_t pixels)
{
    while (store->count == KEPT_TEXTURES ||
           (store->count > 0 && store->pixels + pixels > store->pixel_budget)) {
        texture *oldest = &store->kept[0];
        for (texture *entry = oldest; entry < store->kept + store->count; entry++) {
            oldest = entry->used_at < oldest->used_at ? entry : oldest;
        }
        drop(store, oldest);
    }
}

static SDL_Surface *paint_icon(const sprite *recipe)
{
    static const asset *const files[] = {
#define ICON(name, file) [ICON_##name] = &asset_##file,
#include "ui/frame/icons.def"
    };
    const asset *file = files[recipe->icon.id];
    SDL_RWops *source = SDL_RWFromConstMem(file->bytes, (int)file->length);
    if (source == NULL) {
        return NULL;
    }
    SDL_Surface *surface = IMG_LoadSizedSVG_RW(source, recipe->width, recipe->height);
    SDL_RWclose(source);
    return surface;
}

static SDL_Surface *paint(const sprite *recipe)
{
    if (recipe->kind == SPRITE_ICON) {
        return paint_icon(recipe);
    }
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, recipe->width, recipe->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (surface != NULL && !art_paint(recipe, surface->pixels)) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    return surface;
}

const texture *textures_find(textures *store, const draw_command *command)
{
    const uint64_t key = textures_key(command);
    for (texture *entry = store->kept; entry < store->kept + store->count; entry++) {
        if (entry->key == key) {
            entry->used_at = ++store->uses;
            return entry;
        }
    }
    texture fresh = {.key = key, .used_at = ++store->uses};
    fresh.picture = command->kind == DRAW_TEXT
                        ? fonts_render(store->fonts, command->font, command->text, &fresh.ascent)
                        : paint(&command->sprite);
    if (fresh.picture == NULL) {
        return NULL;
    }
    const int64_t pixels = (int64_t)fresh.picture->w * fresh.picture->h;
    make_room(store, pixels);
    store->pixels += pixels;
    store->kept[store->count] = fresh;
    return &store->kept[store->count++];
}
