/* More: the rare things that a screen can do. */
#ifndef SCREENS_MENU_MENU_H
#define SCREENS_MENU_MENU_H

#include "app/screen.h"
#include "ui/kit/control.h"

extern const screen menu_screen;

/* The screen that is on top now gets the action that is chosen. */
void menu_open(app *self, const button items[], size_t count);

/* The tool that opens it, and the items that every board has. */
/* clang-format off */
#define MORE_TOOL {words(SAY_MORE), action_of(ACTION_MORE), .icon = ICON_MORE}
#define MENU_COPY_AND_PASTE \
    {words(SAY_COPY_GAME), action_of(ACTION_COPY_GAME), .icon = ICON_COPY}, \
    {words(SAY_COPY_POSITION), action_of(ACTION_COPY_POSITION), .icon = ICON_COPY}, \
    {words(SAY_PASTE), action_of(ACTION_PASTE), .icon = ICON_PASTE}, \
    {words(SAY_SAVE_AS_FILE), action_of(ACTION_SAVE_GAME), .icon = ICON_SAVE}
/* clang-format on */

#endif
