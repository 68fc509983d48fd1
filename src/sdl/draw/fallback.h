/* A name may be in any script. This cuts a line into runs, each of which one font can draw. */
#ifndef SDL_DRAW_FALLBACK_H
#define SDL_DRAW_FALLBACK_H

#include "words/words.h"

#include <SDL_ttf.h>

enum { MOST_SYSTEM_FONTS = 8, MISSES_REMEMBERED = 128 };

/* All zeros has no font open. None is opened until a character needs it. */
typedef struct system_fonts {
    TTF_Font *open[MOST_SYSTEM_FONTS];
    size_t opened;
    uint32_t missing[MISSES_REMEMBERED]; /* characters that no font has */
    size_t misses;
} system_fonts;

/* It is good until the next is taken. */
typedef struct text_run {
    TTF_Font *handle;
    sentence words;
} text_run;

/* Takes the next run off the front of `text`. Characters that no font has are replaced by a few
 * words that say so. */
text_run fallback_take_run(system_fonts *system, TTF_Font *own, int32_t size, const char **text);

void fallback_close(system_fonts *system);

#endif
