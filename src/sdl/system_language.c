#include "sdl/system_language.h"

#include <SDL.h>

const translation *system_language(void)
{
    /* SDL reads the environment in the wrong order, so it is asked only if the environment names
     * no language, as on Windows. */
    const translation *found = language_of_environment();
    SDL_Locale *preferred = found == NULL ? SDL_GetPreferredLocales() : NULL;
    for (const SDL_Locale *one = preferred; found == NULL && one != NULL && one->language != NULL;
         one++) {
        found = language_among(one->language);
    }
    SDL_free(preferred);
    return found != NULL ? found : &translation_en;
}
