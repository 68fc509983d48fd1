/* What a key means, on whichever layout. */
#ifndef SDL_KEYS_H
#define SDL_KEYS_H

#include "app/event.h"

#include <SDL.h>

/* Its code is 0 if the key means nothing here. */
key_press keys_translate(const SDL_KeyboardEvent *raw);

#endif
