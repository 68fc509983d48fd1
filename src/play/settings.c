#include "play/settings.h"

#include "base/common.h"
#include "play/game.h"

#define VALUE(key, label) key
#define SETTING(name, key, label, section, initial, may_grow, ...)                                 \
    {key, {__VA_ARGS__}, COUNT_OF(((const char *[]){__VA_ARGS__})), initial, may_grow},

const setting_definition setting_definitions[SETTING_COUNT] = {
#include "play/settings.def"
};
