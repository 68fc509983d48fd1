/* Every screen in each of its notable states, reached by playing from a first start. */
#ifndef TESTS_APP_TOUR_H
#define TESTS_APP_TOUR_H

#include "app/table.h"

size_t tour_length(void);

/* Returns the name of the stop. */
const char *tour_go_to(table *desk, size_t stop);

#endif
