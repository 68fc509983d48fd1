/* What a key means, on whichever layout. */
#include "sdl/input.h"

#include "platform/keyboard.h"

enum { SHORTCUT_MODIFIER = KEYBOARD_HAS_COMMAND ? KMOD_GUI | KMOD_CTRL : KMOD_CTRL };

static const struct {
    SDL_Keycode symbol;
    int32_t code;
} named_keys[] = {
    {SDLK_LEFT, KEY_LEFT},      {SDLK_RIGHT, KEY_RIGHT},
    {SDLK_UP, KEY_UP},          {SDLK_DOWN, KEY_DOWN},
    {SDLK_PAGEUP, KEY_PAGE_UP}, {SDLK_PAGEDOWN, KEY_PAGE_DOWN},
    {SDLK_HOME, KEY_HOME},      {SDLK_END, KEY_END},
    {SDLK_RETURN, KEY_ENTER},   {SDLK_KP_ENTER, KEY_ENTER},
    {SDLK_TAB, KEY_TAB},        {SDLK_ESCAPE, KEY_ESCAPE},
    {SDLK_F1, KEY_F1},          {SDLK_F2, KEY_F2},
    {SDLK_F11, KEY_F11},        {SDLK_BACKSPACE, KEY_BACKSPACE},
    {SDLK_DELETE, KEY_DELETE},  {SDLK_SPACE, ' '},
    {SDLK_COMMA, ','},
};

/* What the number pad's 1 to 9 mean while Num Lock is off. */
static const int32_t number_pad_moves[] = {
    KEY_END, KEY_DOWN, KEY_PAGE_DOWN, KEY_LEFT, 0, KEY_RIGHT, KEY_HOME, KEY_UP, KEY_PAGE_UP,
};

/* With text input off, SDL tells only what a key types without Shift. So each family of layouts is
 * known by one such key, and its row says where Shift types the question mark. */
static const struct {
    SDL_Scancode clue_scancode;
    SDL_Keycode clue_symbol;
    SDL_Scancode question_mark;
} layouts[] = {
    {SDL_SCANCODE_M, '\'', SDL_SCANCODE_M}, /* BEPO, which the row for Czech would also fit */
    {SDL_SCANCODE_MINUS, 0xdf, SDL_SCANCODE_MINUS}, /* German */
    {SDL_SCANCODE_MINUS, '\'', SDL_SCANCODE_MINUS}, /* Spanish, Italian, Portuguese, Swiss */
    {SDL_SCANCODE_MINUS, '+', SDL_SCANCODE_MINUS},  /* Nordic */
    {SDL_SCANCODE_MINUS, '*', SDL_SCANCODE_MINUS},  /* Turkish */
    {SDL_SCANCODE_MINUS, '=', SDL_SCANCODE_COMMA},  /* Czech, Slovak */
    {SDL_SCANCODE_MINUS, 0xfc, SDL_SCANCODE_COMMA}, /* Hungarian */
    {SDL_SCANCODE_M, ',', SDL_SCANCODE_M},          /* French, Belgian */
    {SDL_SCANCODE_SLASH, 0xe9, SDL_SCANCODE_6},     /* Canadian French */
    {SDL_SCANCODE_A, 0x444, SDL_SCANCODE_7},        /* Russian, Ukrainian */
    {SDL_SCANCODE_A, 0x5e9, SDL_SCANCODE_SLASH},    /* Hebrew */
    {SDL_SCANCODE_A, 0x634, SDL_SCANCODE_SLASH},    /* Arabic, Persian */
    {SDL_SCANCODE_A, 0xe1f, SDL_SCANCODE_M},        /* Thai */
};

static bool is_question_mark(const SDL_Keysym *key)
{
    if ((key->mod & KMOD_SHIFT) == 0) {
        return false;
    }
    for (size_t index = 0; index < COUNT_OF(layouts); index++) {
        if (SDL_GetKeyFromScancode(layouts[index].clue_scancode) == layouts[index].clue_symbol) {
            return key->scancode == layouts[index].question_mark;
        }
    }
    return key->sym == '/' || key->sym == '?';
}

static bool is_beyond_latin_1(SDL_Keycode symbol)
{
    return symbol > 0xff && (symbol & SDLK_SCANCODE_MASK) == 0;
}

static int32_t key_code(const SDL_Keysym *key)
{
    const int32_t scancode = (int32_t)key->scancode;
    /* Digits are known by their scancodes, because AZERTY has them on the shifted top row. */
    if (scancode >= SDL_SCANCODE_1 && scancode <= SDL_SCANCODE_9) {
        return '1' + scancode - SDL_SCANCODE_1;
    }
    if (scancode >= SDL_SCANCODE_KP_1 && scancode <= SDL_SCANCODE_KP_9) {
        const bool types_digits = !KEYBOARD_HAS_NUM_LOCK || (key->mod & KMOD_NUM) != 0;
        const int32_t index = scancode - SDL_SCANCODE_KP_1;
        return types_digits ? '1' + index : number_pad_moves[index];
    }
    /* Keyboards of other scripts also show Latin letters and the comma where a US one has them. */
    if (is_beyond_latin_1(key->sym) || is_beyond_latin_1(SDL_GetKeyFromScancode(SDL_SCANCODE_A))) {
        if (scancode >= SDL_SCANCODE_A && scancode <= SDL_SCANCODE_Z) {
            return 'a' + scancode - SDL_SCANCODE_A;
        }
        if (scancode == SDL_SCANCODE_COMMA) {
            return ',';
        }
    }
    for (size_t index = 0; index < COUNT_OF(named_keys); index++) {
        if (named_keys[index].symbol == key->sym) {
            return named_keys[index].code;
        }
    }
    const bool is_plain =
        (key->sym >= 'a' && key->sym <= 'z') || (key->sym >= '0' && key->sym <= '9');
    return is_plain ? key->sym : 0;
}

key_press keys_translate(const SDL_KeyboardEvent *raw)
{
    const SDL_Keysym *key = &raw->keysym;
    const bool is_shortcut = (key->mod & SHORTCUT_MODIFIER) != 0;
    /* Alt belongs to the desktop, and to layouts that type with it. */
    if ((key->mod & KMOD_ALT) != 0) {
        return (key_press){0};
    }
    if (!is_shortcut && is_question_mark(key)) {
        return (key_press){.code = '?', .repeated = raw->repeat != 0};
    }
    return (key_press){.code = key_code(key),
                       .control = is_shortcut,
                       .shift = (key->mod & KMOD_SHIFT) != 0,
                       .repeated = raw->repeat != 0};
}
