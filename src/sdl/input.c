#include "sdl/input.h"

#include "platform/keyboard.h"

enum { SHORTCUT_MODIFIER = KEYBOARD_HAS_COMMAND ? KMOD_GUI | KMOD_CTRL : KMOD_CTRL };

static const struct {
    SDL_Keycode symbol;
    int32_t code;
} named_keys[] = {
    {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},    {SDLK_UP, KEY_UP},
    {SDLK_DOWN, KEY_DOWN},      {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},        {SDLK_RETURN, KEY_ENTER},
    {SDLK_KP_ENTER, KEY_ENTER}, {SDLK_TAB, KEY_TAB},        {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_F1, KEY_F1},          {SDLK_F2, KEY_F2},          {SDLK_F11, KEY_F11},
    {SDLK_SPACE, ' '},          {SDLK_COMMA, ','},
};

static int32_t key_code(const SDL_Keysym *key)
{
    const int32_t place = (int32_t)key->scancode;
    /* Digits go by place, because AZERTY has them on the shifted top row. */
    if (place >= SDL_SCANCODE_1 && place <= SDL_SCANCODE_9) {
        return '1' + place - SDL_SCANCODE_1;
    }
    if (place >= SDL_SCANCODE_KP_1 && place <= SDL_SCANCODE_KP_9) {
        return '1' + place - SDL_SCANCODE_KP_1;
    }
    for (size_t index = 0; index < COUNT_OF(named_keys); index++) {
        if (named_keys[index].symbol == key->sym) {
            return named_keys[index].code;
        }
    }
    if ((key->sym >= 'a' && key->sym <= 'z') || (key->sym >= '0' && key->sym <= '9')) {
        return key->sym;
    }
    /* Letters follow the layout, unless it has no Latin ones. */
    const bool foreign = key->sym > 0xff && (key->sym & SDLK_SCANCODE_MASK) == 0;
    return foreign && place >= SDL_SCANCODE_A && place <= SDL_SCANCODE_Z
               ? 'a' + place - SDL_SCANCODE_A
               : 0;
}

static bool translate_key(const SDL_KeyboardEvent *raw, event *translated)
{
    const key_press key = {
        .code = key_code(&raw->keysym),
        .control = (raw->keysym.mod & SHORTCUT_MODIFIER) != 0,
        .shift = (raw->keysym.mod & KMOD_SHIFT) != 0,
        .repeated = raw->repeat != 0,
    };
    *translated = (event){.kind = EVENT_KEY, .key = key};
    /* Alt belongs to the desktop, and to layouts that type with it. */
    return key.code != 0 && (raw->keysym.mod & KMOD_ALT) == 0;
}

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
        return translate_key(&raw->key, translated);
    case SDL_TEXTINPUT:
        /* Every layout has the question mark somewhere else. */
        *translated = (event){.kind = EVENT_KEY, .key = {.code = '?'}};
        return raw->text.text[0] == '?';
    default:
        return false;
    }
}
