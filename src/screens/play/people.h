/* What Play's panel says and does in a game between people. */
#ifndef SCREENS_PLAY_PEOPLE_H
#define SCREENS_PLAY_PEOPLE_H

#include "app/screen.h"
#include "play/profile/people.h"
#include "ui/kit/control.h"

enum { MOST_PEOPLES_TOOLS = 5 };

/* Whether a game with a guest allows this. Undo and New game are then wishes, to which the guest
 * must say yes. */
bool people_allow(const view *shown, action wanted);
bool people_perform(app *self, action wanted);

/* The title and the line under it, where the usual ones will not do. Otherwise they are empty. */
sentence people_title(const view *shown);
sentence people_line(const view *shown);

/* Of a game that has been counted. */
sentence people_result_line(const game *ended);

/* Changes the toolbar of a game under way to suit, and returns the new count. */
size_t people_tools(const view *shown, button tools[MOST_PEOPLES_TOOLS], size_t count);

/* The cards that wait for the player: a question, or the invitation while the seat is empty. */
bool people_have_a_card(const view *shown);
void people_draw_cards(canvas *surface, column *flow);

#endif
