/* Solving a puzzle. Each attempt is played, and then judged on the worker. */
#ifndef SCREENS_PUZZLE_PUZZLE_H
#define SCREENS_PUZZLE_PUZZLE_H

#include "app/screen.h"
#include "coach/puzzle/collection.h"

enum { PUZZLE_TRY_AGAIN = ACTION_OWN, PUZZLE_ANALYSE, PUZZLE_SHOW_IDEA, PUZZLE_OPEN_TODAYS };

extern const screen puzzle_screen;

enum { PUZZLES_IN_A_SET = 5 };

/* A set with these motifs. */
void puzzle_open_next(app *self, nf_game kind, motif_set motifs);
void puzzle_open_daily(app *self, nf_game kind);

/* A set of at most so many mistakes that are due; where none is, of any puzzles. */
void puzzle_open_own(app *self, nf_game kind, uint32_t most);

#define NO_PUZZLE UINT32_MAX

/* One with any of these motifs, near the player's puzzle rating: by preference untried, or else
 * unsolved. Among equals, the first after `last`, which may be NO_PUZZLE. */
uint32_t choose_puzzle(const player_progress *learnt, nf_game kind, motif_set motifs,
                       uint32_t last);

/* The place of the own puzzle that is due next after `last`, which may be NULL; or NO_PUZZLE. */
uint32_t choose_own_puzzle(const game_progress *list, uint32_t today, const nf_position *last);

#endif
