#include "sdl/draw/fallback.h"

#include "base/unicode.h"
#include "platform/system_font.h"

/* The scripts whose letters must be joined or reordered. SDL_ttf does not work this out. */
typedef struct script {
    uint32_t first, last;
    const char *name;
    TTF_Direction direction;
} script;

static const script SCRIPTS[] = {
    {0x590, 0x5ff, "Hebr", TTF_DIRECTION_RTL}, {0x600, 0x6ff, "Arab", TTF_DIRECTION_RTL},
    {0x900, 0x97f, "Deva", TTF_DIRECTION_LTR}, {0x980, 0x9ff, "Beng", TTF_DIRECTION_LTR},
    {0xa00, 0xa7f, "Guru", TTF_DIRECTION_LTR}, {0xa80, 0xaff, "Gujr", TTF_DIRECTION_LTR},
    {0xb80, 0xbff, "Taml", TTF_DIRECTION_LTR}, {0xc00, 0xc7f, "Telu", TTF_DIRECTION_LTR},
    {0xc80, 0xcff, "Knda", TTF_DIRECTION_LTR}, {0xd00, 0xd7f, "Mlym", TTF_DIRECTION_LTR},
    {0xe00, 0xe7f, "Thai", TTF_DIRECTION_LTR}, {0, UINT32_MAX, "Zyyy", TTF_DIRECTION_LTR},
};

static const script *script_of(uint32_t character)
{
    const script *found = SCRIPTS;
    while (character < found->first || character > found->last) {
        found++;
    }
    return found;
}

static bool has(TTF_Font *handle, uint32_t character)
{
    return handle != NULL && TTF_GlyphIsProvided32(handle, character) != 0;
}

/* When every place is taken, the oldest font is closed. */
static TTF_Font *system_font_for(system_fonts *system, uint32_t character, int32_t size)
{
    for (size_t index = 0; index < MOST_SYSTEM_FONTS; index++) {
        if (has(system->open[index], character)) {
            return system->open[index];
        }
    }
    for (size_t index = 0; index < MISSES_REMEMBERED; index++) {
        if (system->missing[index] == character) {
            return NULL;
        }
    }
    font_file file;
    for (uint32_t attempt = 0; system_font_find(character, attempt, &file); attempt++) {
        TTF_Font *handle = TTF_OpenFontIndex(file.path, size, file.index);
        if (has(handle, character)) {
            TTF_Font **place = &system->open[system->opened++ % MOST_SYSTEM_FONTS];
            TTF_CloseFont(*place);
            return *place = handle;
        }
        TTF_CloseFont(handle);
    }
    system->missing[system->misses++ % MISSES_REMEMBERED] = character;
    return NULL;
}

/* Moves past the characters that belong with `first`, which `handle` draws. A space between two of
 * them belongs too, so that the words of a name that runs from the right stay in order. */
static const uint8_t *end_of_foreign_run(system_fonts *system, TTF_Font *own, TTF_Font *handle,
                                         int32_t size, uint32_t first, unicode_reader reader)
{
    const uint8_t *end = reader.next;
    while (reader.next < reader.end) {
        const uint32_t character = nf_unicode_next(&reader);
        if (character == ' ') {
            continue;
        }
        if (has(own, character) || script_of(character) != script_of(first) ||
            (handle != NULL ? !has(handle, character)
                            : system_font_for(system, character, size) != NULL)) {
            break;
        }
        end = reader.next;
    }
    return end;
}

text_run fallback_take_run(system_fonts *system, TTF_Font *own, int32_t size, const char **text)
{
    const uint8_t *start = (const uint8_t *)*text;
    unicode_reader reader = {start, start + SDL_strlen(*text), UTF_8};
    const uint8_t *end = start;
    uint32_t character = 0;
    while (reader.next < reader.end &&
           ((character = nf_unicode_next(&reader)) < 0x80 || has(own, character))) {
        end = reader.next;
    }
    text_run run = {.handle = own};
    if (end == start) {
        const script *writing = script_of(character);
        run.handle = system_font_for(system, character, size);
        end = end_of_foreign_run(system, own, run.handle, size, character, reader);
        /* Without HarfBuzz, as on Windows, a name that runs from the right would be backwards. */
        if (run.handle == NULL || TTF_SetFontSize(run.handle, size) != 0 ||
            (TTF_SetFontDirection(run.handle, writing->direction) != 0 &&
             writing->direction == TTF_DIRECTION_RTL)) {
            *text = (const char *)end;
            return (text_run){own, words_whole(SAY_NO_FONT)};
        }
        (void)TTF_SetFontScriptName(run.handle, writing->name);
    }
    SDL_utf8strlcpy(run.words.text, *text, SDL_min((size_t)(end - start) + 1, SENTENCE_SIZE));
    *text = (const char *)end;
    return run;
}

void fallback_close(system_fonts *system)
{
    for (size_t index = 0; index < MOST_SYSTEM_FONTS; index++) {
        TTF_CloseFont(system->open[index]);
    }
}
