/* The tour's stops among games between people. */
#ifndef TESTS_APP_TOUR_PEOPLE_H
#define TESTS_APP_TOUR_PEOPLE_H

#include "app/table.h"

enum { FRIENDS_HERE_STOPS = 5, INVITING_STOPS = 4, VISITED_STOPS = 6 };

void friends_here(table *desk, int variant);
void inviting(table *desk, int variant);
void visited(table *desk, int variant);

#endif
