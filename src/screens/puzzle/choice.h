/* Which puzzle comes next. */
#ifndef SCREENS_PUZZLE_CHOICE_H
#define SCREENS_PUZZLE_CHOICE_H

#include "coach/puzzle/collection.h"
#include "play/progress.h"

#define NO_PUZZLE UINT32_MAX

/* One with any of these motifs, near the player's puzzle rating: by preference untried, or else
 * unsolved. Among equals, the first after `last`, which may be NO_PUZZLE. */
uint32_t choose_puzzle(const player_progress *learnt, nf_game kind, motif_set motifs,
                       uint32_t last);

/* The place of the own puzzle that is due next after `last`, which may be NULL; or NO_PUZZLE. */
uint32_t choose_own_puzzle(const game_progress *list, uint32_t today, const nf_position *last);

#endif
