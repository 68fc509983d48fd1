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

static void evict(textures *cache, texture *entry)
{
    cache->pixels -= (int64_t)entry->picture->w * entry->picture->h;
    SDL_FreeSurface(entry->picture);
    *entry = cache->entries[--cache->count];
}

void textures_clear(textures *cache)
{
    while (cache->count > 0) {
        evict(cache, &cache->entries[0]);
    }
}

static void make_room(textures *cache, int64_t pixels)
{
    while (cache->count == CACHED_TEXTURES ||
           (cache->count > 0 && cache->pixels + pixels > cache->pixel_budget)) {
        texture *oldest = &cache->entries[0];
        for (texture *entry = oldest; entry < cache->entries + cache->count; entry++) {
            oldest = entry->used_at < oldest->used_at ? entry : oldest;
        }
        evict(cache, oldest);
    }
}

static SDL_Surface *paint_icon(const sprite *recipe)
{
    static const asset *const files[] = {
#define ICON(name, file) [ICON_##name] = &asset_##file,
#include "ui/frame/icons.def"
    };
    const asset *file = files[recipe->icon];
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

const texture *textures_find(textures *cache, const draw_command *command)
{
    const uint64_t key = textures_key(command);
    for (texture *entry = cache->entries; entry < cache->entries + cache->count; entry++) {
        if (entry->key == key) {
            entry->used_at = ++cache->uses;
            return entry;
        }
    }
    texture fresh = {.key = key, .used_at = ++cache->uses};
    fresh.picture = command->kind == DRAW_TEXT
                        ? fonts_render(cache->fonts, command->font, command->text, &fresh.ascent)
                        : paint(&command->sprite);
    if (fresh.picture == NULL) {
        return NULL;
    }
    const int64_t pixels = (int64_t)fresh.picture->w * fresh.picture->h;
    make_room(cache, pixels);
    cache->pixels += pixels;
    cache->entries[cache->count] = fresh;
    return &cache->entries[cache->count++];
}
