/* Names, clocks and the invitation in the save and the history, in both directions as in field.h.
 */
#ifndef STORE_SAVE_PEOPLE_H
#define STORE_SAVE_PEOPLE_H

#include "play/profile/profile.h"
#include "store/save/field.h"

/* An empty name, and a clock that is off, are left out. */
void walk_name(field *object, const char *key, person_name *name);
void walk_clock(field *object, game_clock *clock);

void walk_people(field object, profile *player);

#endif
