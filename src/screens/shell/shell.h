/* What lies around and between the screens: the rail, banners, and what all of them share. */
#ifndef SCREENS_SHELL_SHELL_H
#define SCREENS_SHELL_SHELL_H

#include "app/screen.h"

typedef enum place {
    PLACE_PLAY,
    PLACE_WATCH,
    PLACE_PUZZLES,
    PLACE_LEARN,
    PLACE_PROGRESS,
    PLACE_SETTINGS,
    PLACE_HELP,
    PLACE_COUNT
} place;

extern const shell ninefold_shell;

/* transfer.c */
void transfer_receive(app *self, const incoming_text *text);
void transfer_send_game(app *self, action_kind how); /* copied, as its position, or as a file */
void transfer_written(app *self, const write_result *result);

#endif
