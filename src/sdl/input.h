/* SDL's mouse, finger and key events become the app's. */
#ifndef SDL_INPUT_H
#define SDL_INPUT_H

#include "app/event.h"

#include <SDL.h>

typedef struct input {
    int32_t width; /* of the picture, in pixels */
    int32_t height;
    float density;
    bool finger_down; /* only the first finger counts */
    SDL_FingerID finger;
} input;

/* False for an event that is not input, or that means nothing here. */
bool input_translate(input *state, const SDL_Event *raw, event *translated);

/* keys.c. Its code is 0 if the key means nothing here. */
key_press keys_translate(const SDL_KeyboardEvent *raw);

#endif
