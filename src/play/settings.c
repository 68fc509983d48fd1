#include "play/settings.h"

#include "play/game.h"

const setting_definition setting_definitions[SETTING_COUNT] = {
    [SETTING_COLOUR] = {"colour", {"red", "white"}, 2, RED, false},
    [SETTING_FIRST_MOVE] = {"first_move", {"you", "computer", "in_turn"}, 3, FIRST_MOVE_YOU, false},
    [SETTING_FRIEND_STARTER] =
        {"friend_starter", {"red", "white", "in_turn"}, 3, RED_STARTS, false},
    [SETTING_WATCH_SPEED] = {"watch_speed", {"slow", "normal", "fast"}, 3, SPEED_NORMAL, false},
    [SETTING_MARKS] = {"marks", {"off", "on"}, 2, SWITCHED_ON, false},
    [SETTING_COORDINATES] = {"coordinates", {"off", "on"}, 2, SWITCHED_ON, false},
    [SETTING_HOVER_PREVIEW] = {"hover_preview", {"off", "on"}, 2, SWITCHED_ON, false},
    [SETTING_SOUND] = {"sound", {"off", "on"}, 2, SWITCHED_ON, false},
    [SETTING_REDUCED_MOTION] = {"reduced_motion", {"off", "on"}, 2, SWITCHED_OFF, false},
    [SETTING_LANGUAGE] = {"language", {"system", "en", "es"}, 3, CHOSEN_SYSTEM, true},
    [SETTING_SPEECH] = {"speech", {"off", "on"}, 2, SWITCHED_OFF, false},
    [SETTING_HIGH_CONTRAST] = {"high_contrast", {"off", "on"}, 2, SWITCHED_OFF, false},
    [SETTING_TEXT_SIZE] = {"text_size", {"100", "150", "200"}, 3, TEXT_AT_100, false},
};
