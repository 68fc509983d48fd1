#include "sdl/input.h"

static bool translate_mouse(const input *state, event_kind kind, Uint32 device, point spot,
                            event *translated)
{
    spot = (point){scaled(spot.x, state->density), scaled(spot.y, state->density)};
    *translated = (event){.kind = kind, .pointer = {spot, false}};
    return device != SDL_TOUCH_MOUSEID; /* a finger also makes mouse events */
}

static bool translate_finger(input *state, const SDL_TouchFingerEvent *raw, event *translated)
{
    if (raw->touchId == SDL_MOUSE_TOUCHID ||
        SDL_GetTouchDeviceType(raw->touchId) > SDL_TOUCH_DEVICE_DIRECT) {
        return false; /* a trackpad, which moves the mouse */
    }
    if (raw->type == SDL_FINGERDOWN && !state->finger_down) {
        state->finger_down = true;
        state->finger = raw->fingerId;
    }
    if (!state->finger_down || raw->fingerId != state->finger) {
        return false;
    }
    state->finger_down = raw->type != SDL_FINGERUP;
    *translated = (event){
        .kind = raw->type == SDL_FINGERDOWN ? EVENT_POINTER_DOWN
                : raw->type == SDL_FINGERUP ? EVENT_POINTER_UP
                                            : EVENT_POINTER_MOVE,
        .pointer = {{scaled(state->width, raw->x), scaled(state->height, raw->y)}, true},
    };
    return true;
}

bool input_translate(input *state, const SDL_Event *raw, event *translated)
{
    switch (raw->type) {
    case SDL_MOUSEMOTION:
        return translate_mouse(state, EVENT_POINTER_MOVE, raw->motion.which,
                               (point){raw->motion.x, raw->motion.y}, translated);
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return raw->button.button == SDL_BUTTON_LEFT &&
               translate_mouse(
                   state, raw->type == SDL_MOUSEBUTTONDOWN ? EVENT_POINTER_DOWN : EVENT_POINTER_UP,
                   raw->button.which, (point){raw->button.x, raw->button.y}, translated);
    case SDL_MOUSEWHEEL:
        *translated = (event){.kind = EVENT_WHEEL, .wheel = -raw->wheel.preciseY};
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(state, &raw->tfinger, translated);
    case SDL_KEYDOWN:
        *translated = (event){.kind = EVENT_KEY, .key = keys_translate(&raw->key)};
        return translated->key.code != 0;
    case SDL_TEXTINPUT:
        *translated = (event){.kind = EVENT_TEXT, .text = raw->text.text};
        return true;
    case SDL_TEXTEDITING:
        *translated = (event){.kind = EVENT_COMPOSING, .text = raw->edit.text};
        return true;
    default:
        return false;
    }
}
