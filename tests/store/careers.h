/* Long careers, made up as results, since playing thousands of games would take too long. */
#ifndef TESTS_STORE_CAREERS_H
#define TESTS_STORE_CAREERS_H

#include "play/at.h"

/* Adds so many rated games of Even match, about three a day. */
void add_career(profile *player, size_t games);

/* A new profile with such a career. */
profile veteran(size_t games);

#endif
