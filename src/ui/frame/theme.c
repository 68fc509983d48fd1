#include "ui/frame/theme.h"

#define THEME_AS_INKS(name, key, label, ...) {__VA_ARGS__},

const theme themes[THEME_COUNT] = {THEMES(THEME_AS_INKS)};
