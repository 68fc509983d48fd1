/* The settings, as one table that the save, the transfer code and the screen all walk. */
#ifndef PLAY_SETTINGS_H
#define PLAY_SETTINGS_H

#include "play/themes.h"

#include <stdbool.h>
#include <stdint.h>

typedef enum setting_id {
#define SETTING(name, ...) SETTING_##name,
#include "play/settings.def"
#undef SETTING
    SETTING_COUNT
} setting_id;

typedef enum first_move { FIRST_MOVE_YOU, FIRST_MOVE_COMPUTER, FIRST_MOVE_IN_TURN } first_move;
typedef enum friend_starter { RED_STARTS, WHITE_STARTS, START_IN_TURN } friend_starter;
typedef enum watch_speed { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST } watch_speed;
typedef enum language_choice { CHOSEN_SYSTEM, CHOSEN_ENGLISH, CHOSEN_SPANISH } language_choice;
typedef enum text_scale { TEXT_AT_100, TEXT_AT_150, TEXT_AT_200 } text_scale;
typedef enum guard_place {
    GUARD_BESIDE_NOBODY,
    GUARD_BESIDE_RED,
    GUARD_BESIDE_WHITE,
    GUARD_BESIDE_BOTH
} guard_place;
typedef enum switch_value { SWITCHED_OFF, SWITCHED_ON } switch_value;

enum { SETTING_MAX_VALUES = 6 };

/* The names are the save's, not a player's. */
typedef struct setting_definition {
    const char *name;
    const char *values[SETTING_MAX_VALUES];
    uint8_t value_count;
    uint8_t initial;
    bool may_grow; /* with no new format version: a value that is unknown here reads as `initial` */
} setting_definition;

extern const setting_definition setting_definitions[SETTING_COUNT];

#endif
