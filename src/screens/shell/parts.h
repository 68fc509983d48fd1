/* The shell's inside. */
#ifndef SCREENS_SHELL_PARTS_H
#define SCREENS_SHELL_PARTS_H

#include "app/screen.h"

/* banner.c: takes its room from the top of `area`, so that it covers nothing. */
rect banner_draw(canvas *surface, rect area);

/* transfer.c */
void transfer_receive(app *self, const incoming_text *text);
void transfer_send_game(app *self, action_kind how); /* copied, as its position, or as a file */
void transfer_written(app *self, const write_result *result);

#endif
