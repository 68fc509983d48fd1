#include "sdl/draw/textures.h"

#include "art/art.h"
#include "base/hash.h"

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
    SDL_DestroyTexture(entry->handle);
    store->pixels -= (int64_t)entry->width * entry->height;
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

static SDL_Surface *paint(const sprite *recipe)
{
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, recipe->width, recipe->height, 32,
                                                          SDL_PIXELFORMAT_ARGB8888);
    if (surface != NULL && !art_paint(recipe, surface->pixels)) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    return surface;
}

static texture make(textures *store, const draw_command *command)
{
    texture fresh = {.key = textures_key(command)};
    SDL_Surface *surface = command->kind == DRAW_TEXT ? fonts_render(store->fonts, command->font,
                                                                     command->text, &fresh.ascent)
                                                      : paint(&command->sprite);
    if (surface != NULL) {
        fresh.width = surface->w;
        fresh.height = surface->h;
        fresh.handle = SDL_CreateTextureFromSurface(store->renderer, surface);
        SDL_FreeSurface(surface);
    }
    return fresh;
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
    texture fresh = make(store, command);
    if (fresh.handle == NULL) {
        return NULL;
    }
    SDL_SetTextureBlendMode(fresh.handle, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(fresh.handle, SDL_ScaleModeLinear);
    fresh.used_at = ++store->uses;
    make_room(store, (int64_t)fresh.width * fresh.height);
    store->pixels += (int64_t)fresh.width * fresh.height;
    store->kept[store->count] = fresh;
    return &store->kept[store->count++];
}
