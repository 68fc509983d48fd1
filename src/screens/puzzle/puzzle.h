/* Solving a puzzle. Each attempt is played, and then judged by the solver on the worker. */
#ifndef SCREENS_PUZZLE_PUZZLE_H
#define SCREENS_PUZZLE_PUZZLE_H

#include "app/screen.h"

enum { PUZZLE_TRY_AGAIN = ACTION_OWN, PUZZLE_ANALYSE };

typedef enum puzzle_source { FROM_COLLECTION, FROM_TODAY, FROM_OWN_GAME } puzzle_source;

extern const screen puzzle_screen;

void puzzle_open(app *self, nf_game kind, puzzle_source source, uint32_t index);

/* The first unsolved puzzle from `first` on, going round; if there is none, `first`. */
uint32_t puzzle_next_unsolved(const player_progress *learnt, nf_game kind, uint32_t first);

#endif
