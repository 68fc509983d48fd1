#include "sdl/draw/fonts.h"

#include "base/hash.h"
#include "sdl/draw/assets.h"
#include "sdl/draw/fallback.h"

#include <SDL_ttf.h>

enum { OPEN_FONTS = 24, CACHED_WIDTHS = 8192 };

typedef struct open_font {
    font type;
    TTF_Font *handle;
    uint64_t used_at;
} open_font;

typedef struct cached_width {
    uint64_t key;
    int32_t width;
} cached_width;

struct fonts {
    open_font open[OPEN_FONTS];
    uint64_t uses;
    system_fonts system;
    cached_width widths[CACHED_WIDTHS]; /* every frame lays all of its text out again */
};

fonts *fonts_open(void)
{
    return TTF_Init() == 0 ? SDL_calloc(1, sizeof(fonts)) : NULL;
}

void fonts_close(fonts *library)
{
    if (library != NULL) {
        for (size_t index = 0; index < OPEN_FONTS; index++) {
            TTF_CloseFont(library->open[index].handle);
        }
        fallback_close(&library->system);
        SDL_free(library);
        TTF_Quit();
    }
}

static TTF_Font *font_handle(fonts *library, font type)
{
    static const asset *const files[FACE_COUNT] = {&asset_cabin_regular, &asset_cabin_medium,
                                                   &asset_cabin_semibold, &asset_cabin_bold,
                                                   &asset_cabinsketch_bold};
    open_font *oldest = &library->open[0];
    for (open_font *entry = oldest; entry < library->open + OPEN_FONTS; entry++) {
        if (entry->handle != NULL && entry->type.face == type.face &&
            entry->type.size == type.size) {
            entry->used_at = ++library->uses;
            return entry->handle;
        }
        oldest = entry->used_at < oldest->used_at ? entry : oldest;
    }
    TTF_CloseFont(oldest->handle);
    const asset *file = files[type.face];
    TTF_Font *handle =
        TTF_OpenFontRW(SDL_RWFromConstMem(file->bytes, (int)file->length), 1, type.size);
    if (handle != NULL) {
        /* Subpixel hinting spaces small letters evenly. The chalk font's outlines have too many
         * points to be hinted. */
        TTF_SetFontHinting(handle,
                           type.face == FACE_CHALK ? TTF_HINTING_NONE : TTF_HINTING_LIGHT_SUBPIXEL);
    }
    *oldest = (open_font){type, handle, ++library->uses};
    return handle;
}

static int32_t measure(void *context, font type, const char *text, size_t length)
{
    fonts *library = context;
    const uint64_t key = hash_bytes(hash_bytes(HASH_START, &type, sizeof type), text, length);
    cached_width *cached = &library->widths[key % CACHED_WIDTHS];
    if (cached->key != key) {
        char line[SENTENCE_SIZE];
        SDL_utf8strlcpy(line, text, SDL_min(length + 1, sizeof line));
        TTF_Font *handle = font_handle(library, type);
        int width = 0;
        for (const char *rest = line; handle != NULL && *rest != '\0';) {
            const text_run run = fallback_take_run(&library->system, handle, type.size, &rest);
            int run_width = 0;
            TTF_SizeUTF8(run.handle, run.words.text, &run_width, NULL);
            width += run_width;
        }
        *cached = (cached_width){key, width};
    }
    return cached->width;
}

text_ruler fonts_ruler(fonts *library)
{
    return (text_ruler){measure, library};
}

/* Sets two pictures of text side by side on one baseline, and frees them. */
static SDL_Surface *joined(SDL_Surface *left, int32_t *ascent, SDL_Surface *right,
                           int32_t right_ascent)
{
    const int32_t above = larger(*ascent, right_ascent);
    const int32_t below = larger(left->h - *ascent, right->h - right_ascent);
    SDL_Surface *both = SDL_CreateRGBSurfaceWithFormat(0, left->w + right->w, above + below, 32,
                                                       SDL_PIXELFORMAT_ARGB8888);
    SDL_SetSurfaceBlendMode(left, SDL_BLENDMODE_NONE);
    SDL_SetSurfaceBlendMode(right, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(left, NULL, both, &(SDL_Rect){.y = above - *ascent});
    SDL_BlitSurface(right, NULL, both, &(SDL_Rect){.x = left->w, .y = above - right_ascent});
    SDL_FreeSurface(left);
    SDL_FreeSurface(right);
    *ascent = above;
    return both;
}

SDL_Surface *fonts_render(fonts *library, font type, const char *text, int32_t *ascent)
{
    TTF_Font *handle = font_handle(library, type);
    if (handle == NULL) {
        return NULL;
    }
    SDL_Surface *line = NULL;
    for (const char *rest = text; *rest != '\0';) {
        const text_run run = fallback_take_run(&library->system, handle, type.size, &rest);
        SDL_Surface *part =
            TTF_RenderUTF8_Blended(run.handle, run.words.text, (SDL_Color){255, 255, 255, 255});
        if (line == NULL) {
            line = part;
            *ascent = TTF_FontAscent(run.handle);
        } else if (part != NULL) {
            line = joined(line, ascent, part, TTF_FontAscent(run.handle));
        }
    }
    return line;
}
